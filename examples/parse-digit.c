/* GCC builds this result in memory, from narrow stores, and reloads it wide.
   With the plugin it never leaves the registers.  */

struct parsed
{
  int value, length, error;
};

struct parsed
parse_digit (char c)
{
  struct parsed result = { c - '0', 1, c < '0' || c > '9' };
  return result;
}
