/* Moving the slow path of an arm out of the innermost loop.  */

#ifndef SROAGSA_IF_CONVERT_SLOW_PATH_H
#define SROAGSA_IF_CONVERT_SLOW_PATH_H

void isolate_slow_paths (void);

#endif
