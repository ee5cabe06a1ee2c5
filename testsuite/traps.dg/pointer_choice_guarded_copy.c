// A pointer is one of two records, and the record is copied out only under a further condition.
// Moving the copy to where the pointer is chosen would store on a path that has no store.
// { dg-do run }
struct limits { int low, high; };

struct limits narrow = { 1, 2 }, wide = { -50, 50 };
static const struct limits locked = { 7, 8 };

__attribute__((noipa)) static int apply_limits(struct limits *target, const int *requests, int request_count, int is_writable)
{
    int total = 0;
    for (int i = 0; i < request_count; i++) {
        const struct limits *chosen = requests[i] > requests[0] ? &wide : &narrow;
        total += chosen->high;
        if (is_writable)
            *target = *chosen;
    }
    return total;
}

int main(void)
{
    static const int requests[] = { 4, 9, 1, 6 };
    struct limits active = { 0, 0 };
    if (apply_limits((struct limits *)&locked, requests, 4, 0) != 104 || apply_limits(&active, requests, 4, 0) != 104 || active.high)
        return 1;
    return apply_limits(&active, requests, 4, 1) != 104 || active.low != -50;
}
