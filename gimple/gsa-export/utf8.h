/* Writing text of unknown encoding as valid UTF-8.  */

#ifndef SROAGSA_GSA_EXPORT_UTF8_H
#define SROAGSA_GSA_EXPORT_UTF8_H

#include <stdio.h>

/* Write TEXT to FILE, with U+FFFD for each malformed byte.  Control
   characters,
   '"', '\' and '&' go through WRITE_SPECIAL.  */
void write_utf8 (FILE *file, const char *text,
                 void (*write_special) (FILE *, char));

#endif
