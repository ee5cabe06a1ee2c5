/* Decisions on a byte that must not become a lookup.  */

/* Text takes the first branch.  */
int
get_utf8_length (unsigned char c)
{
  return c < 0x80 ? 1 : c < 0xe0 ? 2 : c < 0xf0 ? 3 : 4;
}

/* The next key would wait for the entry.  */
const char *
skip_tokens (const char *text, const char *end)
{
  while (text < end)
    {
      char c = *text;
      text += c >= 'a' && c <= 'm'   ? 1
              : c >= '0' && c <= '9' ? 5
              : c >= 'A' && c <= 'Z' ? 3
                                     : 2;
    }
  return text;
}

/* So would the caller's, and this key is no text.  */
int
get_record_length (const unsigned char *record)
{
  unsigned char c = *record;
  return c < 0x20                 ? 2
         : c < 0x40               ? 3
         : c == 0x55 || c == 0x66 ? 9
         : c < 0x80               ? 5
                                  : 1;
}

/* Constant-time code: the branches tell only whether the secret is valid.  */
int
decode_secret (unsigned char c, int *result)
{
  int is_letter = ((('a' - 1) - c) & (c - ('z' + 1))) >> 8,
      is_digit = ((('0' - 1) - c) & (c - ('9' + 1))) >> 8;
  if (c == '=' || c == '\n' || !(is_letter | is_digit))
    return -1;
  *result = (is_letter & (c - 'a' + 10)) | (is_digit & (c - '0'));
  return 0;
}

/* Code that runs before its data is mapped uses this option.  */
[[gnu::optimize ("no-tree-switch-conversion")]] int
decode_digit (char c)
{
  return c >= 'A' && c <= 'Z'   ? c - 'A'
         : c >= 'a' && c <= 'z' ? c - 'a' + 26
         : c >= '0' && c <= '9' ? c - '0' + 52
                                : -1;
}

/* { dg-final { scan-tree-dump-not {Transformation \d+: lookup} "gsalookup-details" } } */
