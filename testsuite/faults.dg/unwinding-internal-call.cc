// An internal function cannot throw, so it needs no barrier.
// { dg-do compile { target x86_64-*-* } }
// { dg-options "-O2" }

void
add_levels (const unsigned char *source, unsigned *levels, int count)
{
  for (int i = 0; i < count; i++)
    {
      unsigned sum = levels[i] + source[i];
      levels[i] = sum < levels[i] ? -1u : sum;
    }
}

// { dg-final { scan-tree-dump-not "memory" "constcalls" } }
