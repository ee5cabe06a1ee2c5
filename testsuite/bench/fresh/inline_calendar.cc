/* A clock that two loops step through a calendar.  */

#define ROUNDS 15000
#include "driver.h"

struct moment
{
  int year, month, day, weekday, hour, minute, week, working_days;
  void advance (int minutes);
};

void
moment::advance (int minutes)
{
  minute += minutes;
  if (minute < 60)
    return;
  minute -= 60;
  if (++hour < 24)
    return;
  hour = 0;
  working_days += weekday < 5;
  if (++weekday == 7)
    weekday = 0, week++;
  bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  int days = month == 2 ? 28 + is_leap : 30 + ((month + month / 8) & 1);
  if (++day <= days)
    return;
  day = 1;
  if (++month > 12)
    month = 1, week = 0, year++;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  moment now = { 1999, 12, 20, 0, 0, 0, 50, 0 };
  uint64_t sum = 0;
  for (int i = 0; i < count; i++, now.advance (15))
    sum += words[i] >> (now.hour & 7) ^ now.day;
  for (int i = 0; i < count; i++, now.advance (20))
    sum += words[i] * now.minute + now.weekday;
  return sum + now.week + now.working_days;
}
