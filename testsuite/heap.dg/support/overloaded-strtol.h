#pragma GCC system_header

/* This may store TEXT.  */
long strtol (const char *text, struct parser *parser);
