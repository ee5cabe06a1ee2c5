#ifndef SROAGSA_FIXUP_STALLED_LOADS_H
#define SROAGSA_FIXUP_STALLED_LOADS_H

void split_stalled_loads (void);

#endif
