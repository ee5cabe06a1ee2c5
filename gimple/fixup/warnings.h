#ifndef SROAGSA_FIXUP_WARNINGS_H
#define SROAGSA_FIXUP_WARNINGS_H

void restore_warning_suppression (void);

#endif
