// How membership plugins close a post, or a part of one, to the public.

const CLOSING_FIELD =
  /^_?(members_access_role|is_paid|rcp_(user|access|subscription)_level|wpmem_(block|products)|groups-(groups_)?read(_post)?|s2(member)?_\w*(level|ccaps)\w*|swpm_protect\w*|pmpro_(default_)?levels?|wc_memberships_restrict\w*|(doccheck|dcl?)_\w*(restrict|protect|login)\w*)$/i;

/** Whether a custom field says that not everybody may read its post. */
export function closesPost(key: string, value: string): boolean {
  if (key === "um_content_restriction") return /_um_custom_access_settings";(b:1|i:1|s:1:"1")/.test(value);
  return CLOSING_FIELD.test(key) && !/^(|0|no|none|all|false|a:0:\{\})$/i.test(value);
}

const CLOSING_SHORTCODE =
  /\[((?:[\w-]*(?:member|restrict|protect|logged|hide|private|doccheck|content_control)[\w-]*)|access|s2If|mepr-[\w-]+|um_show_content|groups_can)\b[^\]]*\]/gi;
const CLOSING_BLOCK =
  /"visibilityByRole":"(?!public)[\w-]+"|<!-- wp:(pmpro\/membership|restrict-content-pro\/[\w-]+|memberpress\/protected-content)/;

/** The shortcode or block that keeps a part of a text for members. */
export function closingMarkIn(body: string): string | undefined {
  const enclosing = body
    .matchAll(CLOSING_SHORTCODE)
    .find(([, name = ""]) => !/team|^et_pb_/.test(name) && body.includes(`[/${name}]`));
  return enclosing?.[0] ?? CLOSING_BLOCK.exec(body)?.[0];
}
