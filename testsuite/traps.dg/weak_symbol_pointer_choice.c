// A pointer is either a local or an undefined weak object, whose address is null.
// The weak object is never read, so a load from it must not be speculated.
// { dg-do run }
// { dg-gcc-may-miscompile "loop if-conversion speculates the load from the weak symbol" }
struct settings { int level, mask; };
extern struct settings optional_settings __attribute__((weak));

__attribute__((noipa)) static int sum_levels(const int *keys, int key_count, int threshold)
{
    struct settings fallback = { 2, 1 };
    int total = 0;
    for (int i = 0; i < key_count; i++) {
        const struct settings *chosen = keys[i] > keys[key_count - 1 - i] + threshold ? &optional_settings : &fallback;
        total += chosen->level + chosen->mask;
        fallback.level++;
    }
    return total;
}

int main(void)
{
    static const int keys[] = { 3, 1, 4, 1, 5 };
    return sum_levels(keys, 5, 100) != 25;
}
