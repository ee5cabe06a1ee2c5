/* A result is built in registers although another path makes a tail call.  */
/* { dg-do run } */

struct token
{
  int value;
  short length;
  bool is_valid;
};

[[gnu::noipa]] struct token
parse_long_token (int code)
{
  return (struct token){ code / 2, 9, true };
}

[[gnu::noipa]] struct token
parse_token (int code)
{
  if (code > 99)
    return parse_long_token (code);
  if (code < 0)
    return (struct token){ -1, 0, false };
  return (struct token){ code, (short)(code > 9 ? 2 : 1), true };
}

static void
check_token (int code, struct token expected)
{
  struct token actual = parse_token (code);
  if (actual.value != expected.value || actual.length != expected.length
      || actual.is_valid != expected.is_valid)
    __builtin_abort ();
}

int
main (void)
{
  check_token (-5, (struct token){ -1, 0, false });
  check_token (42, (struct token){ 42, 2, true });
  check_token (200, (struct token){ 100, 9, true });
}

/* { dg-final { scan-tree-dump-times {tail call given its own return} 1 "sroa-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler {jmp\tparse_long_token} { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-assembler-not {\(%rsp\)} { target { x86_64-*-* && lp64 } } } } */
