/* A function with a test that an earlier one makes redundant, and with a
   parameter that does not affect the result.  */

void log_frame (int channel);

int
get_frame_length (const unsigned char *frame, int size, int channel)
{
  log_frame (channel);
  if (size < 4)
    return -1;
  int header_size = frame[0] & 0x80 ? 4 : 2;
  if (header_size > size)
    return -2;
  return size - header_size;
}
