// A conditional store whose target is always loaded first, but is read-only whenever the condition is false.
// Making the store unconditional faults on the string literal and on the constant table.
// { dg-do run }
__attribute__((noipa)) static int replace_separators(char *text, int length)
{
    int replaced_count = 0;
    for (int i = 0; i < length; i++)
        if (text[i] < '0') {
            text[i] = '_';
            replaced_count++;
        }
    return replaced_count;
}

static const int floors[8] = { 9, 9, 9, 9, 9, 9, 9, 9 };

__attribute__((noipa)) static void raise_floors(const int *values, int value_count)
{
    for (int i = 0; i < value_count; i++)
        if (values[i] > floors[i & 7])
            ((int *)floors)[i & 7] = values[i];
}

int main(void)
{
    char writable[] = "a.b-c";
    static const int values[] = { 1, 5, 9, 2, 8 };
    raise_floors(values, 5);
    return replace_separators((char *)"identifier", 10) != 0 || replace_separators(writable, 5) != 2 || writable[3] != '_';
}
