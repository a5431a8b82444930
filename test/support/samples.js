import sharp from "sharp";
import { PASSWORD } from "./templates.js";

export const pdf = (text = "proof", name = "Urkunde.pdf") => new File([`%PDF-1.4\n% ${text}\n%%EOF\n`], name);

export const picture = (width = 400, height = 300) =>
  sharp({ create: { width, height, channels: 3, background: "#8a6" } });
export const png = async (name = "bild.png") =>
  new File([await picture().png().toBuffer()], name, { type: "image/png" });

export const signUp = (mail) => ({
  salutation: "1",
  forename: "Anna",
  surname: "Probe",
  country: 1,
  mail,
  language: "de-DE",
});

export const message = (email, more) => ({
  salutation: "1",
  firstName: "Anna",
  lastName: "Probe",
  email,
  country: "DE",
  subject: "private",
  message: "Guten Tag",
  terms: "on",
  ...more,
});

export const application = (email, more) => ({
  salutation: "1",
  firstName: "Lena",
  lastName: "Probe",
  profession: "doctor",
  street: "Weg",
  postalCode: "01067",
  place: "Dresden",
  country: "DE",
  email,
  password: PASSWORD,
  repeatPassword: PASSWORD,
  proof: pdf(email),
  terms: "on",
  ...more,
});

export const caseReport = (more) => ({
  age: "44",
  sex: "female",
  therapistData: "Praxis",
  remedies: "Aurelin",
  anamnese: "A",
  diagnose: "D",
  therapy: "T",
  results: "R",
  sideEffect: "none",
  ...more,
});

export const inGerman = (text) => ({ "de-DE": text });

/** A PDF whose lines can be read. Readers rebuild the table of objects that it lacks. */
export const pdfWith = (...lines) =>
  `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<<>>stream
BT /F 12 Tf 14 TL 50 700 Td ${lines.map((line) => `(${line})'`).join(" ")} ET
endstream endobj
trailer<</Root 1 0 R>>
%%EOF`;

const question = (id, kind, label, more) => ({ id, kind, label: inGerman(label), ...more });

export const prizeDraw = (more) => ({
  title: inGerman("Gewinnspiel"),
  kind: "draw",
  questions: [
    question("name", "name", "Name", { isRequired: true }),
    question("email", "email", "E-Mail", { isRequired: true }),
    question("way", "choice", "Zustellung", {
      choices: [
        { id: "mail", label: inGerman("Per E-Mail") },
        { id: "post", label: inGerman("Per Post") },
      ],
    }),
    question("address", "address", "Anschrift", { isRequired: true, shownAfter: "post" }),
    question("why", "text", "Warum?"),
    question("file", "file", "Foto"),
    question("terms", "consent", "Ich bin volljährig.", { isRequired: true }),
  ],
  ...more,
});
