// Computes monthly payment schedules and their ISO weeks with Howard Hinnant's date library.
// packages: libhowardhinnant-date-dev
// flags: -DNDEBUG -ffp-contract=off
#include "driver.h"
#include <date/date.h>
#include <date/iso_week.h>

static date::sys_days get_next_business_day(date::sys_days day)
{
  while (date::weekday(day) == date::Saturday || date::weekday(day) == date::Sunday)
    day += date::days(1);
  return day;
}

int main()
{
  uint64_t checksum = 0;
  for (int i = 0; i < 340000; i++) {
    date::sys_seconds timestamp{std::chrono::seconds(get_random())};
    date::year_month_day start = date::floor<date::days>(timestamp);
    for (int month_index = 1; month_index <= 24; month_index++) {
      date::year_month_day due_date = start + date::months(month_index);
      if (!due_date.ok())
        due_date = due_date.year() / due_date.month() / date::last;
      date::sys_days payment_day = get_next_business_day(due_date);
      date::sys_days expiry_day = due_date.year() / due_date.month() / date::Friday[3];
      iso_week::year_weeknum_weekday week(payment_day);
      checksum = hash_integer(checksum, unsigned(week.weeknum()) + (payment_day - expiry_day).count());
    }
  }
  print_checksum(checksum);
}
