// Encodes generated URLs, payment references and text messages as QR codes with libqrencode.
// packages: src:qrencode
// flags: -DNDEBUG -DSTATIC_IN_RELEASE=static -Isrc/qrencode
#define MAJOR_VERSION 4
#define MINOR_VERSION 1
#define MICRO_VERSION 1
#define VERSION "4.1.1"
#include <bitstream.c>
#include <mask.c>
#include <qrencode.c>
#include <qrinput.c>
#include <qrspec.c>
#include <rsecc.c>
#include <split.c>
// The Micro QR sources reuse file-scope names of mask.c and qrspec.c.
#undef MASKMAKER
#undef maskNum
#define MaskMaker MicroMaskMaker
#define Mask_mask0 MMask_mask0
#define Mask_mask1 MMask_mask1
#define Mask_mask2 MMask_mask2
#define Mask_mask3 MMask_mask3
#define formatInfo microFormatInfo
#define lengthTableBits microLengthTableBits
#define maskMakers microMaskMakers
#define putFinderPattern putMicroFinderPattern
#include <mmask.c>
#include <mqrspec.c>
#include "driver.h"

enum { TEXT_CAPACITY = 512 };

// Writes a URL, a payment reference or a message of less than TEXT_CAPACITY bytes to text.
static void generate_text(char *text)
{
  switch (get_random() % 4) {
  case 0:
    text += sprintf(text, "PAYMENT:EUR%u/REF", get_random() % 10000);
    for (int digit_count = 16 + get_random() % 40; digit_count > 0; digit_count--)
      *text++ = '0' + get_random() % 10;
    *text = 0;
    break;
  case 1:
    for (int word_count = 5 + get_random() % 35; word_count > 0; word_count--)
      text += sprintf(text, "%s ", get_random_word());
    break;
  default:
    text += sprintf(text, "https://%s.example", get_random_word());
    for (int segment_count = 1 + get_random() % 6; segment_count > 0; segment_count--)
      text += sprintf(text, "/%s", get_random_word());
    sprintf(text, "?id=%u", get_random());
  }
}

int main(int argc, char **argv)
{
  int symbol_count = argc > 1 ? atoi(argv[1]) : 1700;
  uint64_t checksum = 0;
  for (int i = 0; i < symbol_count; i++) {
    char text[TEXT_CAPACITY];
    generate_text(text);
    QRecLevel correction_level = get_random() % 4;
    QRcode *symbol = QRcode_encodeString(text, 0, correction_level, QR_MODE_8, 1);
    if (!symbol)
      return 1;
    checksum = hash_bytes(checksum, symbol->data, symbol->width * symbol->width);
    QRcode_free(symbol);
  }
  print_checksum(checksum);
  return 0;
}
