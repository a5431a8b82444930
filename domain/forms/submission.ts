/** The field in which script gives a submission a random id, which a retry repeats. */
export const SUBMISSION_FIELD = "submission";
