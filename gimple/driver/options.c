/* The plugin's arguments: one table drives parsing and help.  */

#include "driver/options.h"
#include "ir/query/variable.h"
#include "support/host.h"
#include <errno.h>
#include <libiberty.h>
#include <stdlib.h>
#include <string.h>

struct sroagsa_options options = { .sroa = 1,
                                   .sroa_promote = 1,
                                   .gsa_thinned = 1,
                                   .gsa_memory = 1,
                                   .gsa_replace_phis = 1,
                                   .gsa_lower = GSA_LOWER_BY_LEVEL,
                                   .gsa_at = GSA_AT_SSA,
                                   .copy_limit = 400,
                                   .limit = -1 };

enum argument_effect : uint8_t
{
  AFFECTS_EXPORTS,
  AFFECTS_UNIT, /* It belongs to no function, so LTO objects do not store
                   it.  */
  /* LTO objects store it.  The words of such a choice are ordered from the one
     that transforms least.  */
  AFFECTS_CODE
};

struct argument
{
  const char *key;
  const char *syntax; /* For a choice, its words in the order of their enum. */
  const char *(*parse) (const struct argument *, const char *value);
  int *choice;
  const char *help;
  enum argument_effect effect;
};

static const char *
format_bad_value (const struct argument *argument, const char *value)
{
  return xasprintf ("bad value '%s' for '%s'; expected %s", value,
                    argument->key, argument->syntax);
}

static const char *
format_unknown_word (const char *kind, const char *word,
                     const char *const *known, size_t count)
{
  const char *hint = host_find_closest_word (word, known, count);
  return hint ? xasprintf ("unknown %s '%s'; did you mean '%s'?", kind, word,
                           hint)
              : xasprintf ("unknown %s '%s'", kind, word);
}

static const char *
parse_choice (const struct argument *argument, const char *value)
{
  const char *word = argument->syntax;
  for (int i = 0; *word; i++)
    {
      size_t length = strcspn (word, "|");
      if (strlen (value) == length && strncmp (word, value, length) == 0)
        {
          *argument->choice = i;
          return nullptr;
        }
      word += length + (word[length] == '|');
    }
  return format_bad_value (argument, value);
}

static const char *
parse_flag (const struct argument *argument, const char *value)
{
  if (value)
    return xasprintf ("'%s' takes no value, but got '%s'", argument->key,
                      value);
  *argument->choice = 1;
  return nullptr;
}

static const char *
parse_count (const struct argument *argument, const char *value, long *count)
{
  char *end;
  errno = 0;
  *count = strtol (value, &end, 10);
  return *end || errno || *count < 0 ? format_bad_value (argument, value)
                                     : nullptr;
}

static const char *
parse_limit (const struct argument *argument, const char *value)
{
  return parse_count (argument, value, &options.limit);
}

static const char *
parse_copy_limit (const struct argument *argument, const char *value)
{
  return parse_count (argument, value, &options.copy_limit);
}

static const char *
parse_interval (const struct argument *argument, const char *value)
{
  char *end;
  options.adaptive_interval = strtol (value, &end, 10);
  return *end || options.adaptive_interval < 1
                 || options.adaptive_interval > 9999
             ? format_bad_value (argument, value)
             : nullptr;
}

static const char *
parse_list (const char *value, const char *(*parse_item) (const char *))
{
  for (;;)
    {
      size_t length = strcspn (value, ",");
      char *item = xstrndup (value, length);
      const char *error = parse_item (item);
      free (item);
      if (error || !value[length])
        return error;
      value += length + 1;
    }
}

static const char *
disable_transform (const char *name)
{
  for (int i = 0; i < TRANSFORM_COUNT; i++)
    if (strcmp (name, transform_names[i]) == 0)
      {
        options.disabled[i] = true;
        return nullptr;
      }
  return format_unknown_word ("transformation", name, transform_names,
                              TRANSFORM_COUNT);
}

static const char *
parse_disable (const struct argument *argument, const char *value)
{
  (void)argument;
  return parse_list (value, disable_transform);
}

static const char *
parse_function_pattern (const struct argument *, const char *value)
{
  options.gsa_functions = XRESIZEVEC (const char *, options.gsa_functions,
                                      options.gsa_function_count + 1);
  options.gsa_functions[options.gsa_function_count++] = value;
  return nullptr;
}

static const struct argument arguments[] = {
  { "sroa", "0|1", parse_choice, &options.sroa, "scalar replacement",
    AFFECTS_CODE },
  { "sroa-promote", "0|1", parse_choice, &options.sroa_promote,
    "0 splits variables but leaves the replacements in memory", AFFECTS_CODE },
  { "gsa-thinned", "0|1", parse_choice, &options.gsa_thinned,
    "thinned or full gates", AFFECTS_EXPORTS },
  { "gsa-lower", "none|profitable|all", parse_choice, &options.gsa_lower,
    "which lowerable gates become selects", AFFECTS_CODE },
  { "gsa-replace-phis", "0|1", parse_choice, &options.gsa_replace_phis,
    "0 emits the selects but keeps PHIs and branches", AFFECTS_CODE },
  { "gsa-at", "ssa|sroa|optimized|if-conversion", parse_choice,
    &options.gsa_at, "the position of the gsa pass", AFFECTS_EXPORTS },
  { "gsa-json", nullptr, parse_flag, &options.gsa_json, "write BASE.gsa.json",
    AFFECTS_EXPORTS },
  { "gsa-dot", nullptr, parse_flag, &options.gsa_dot, "write BASE.gsa.dot",
    AFFECTS_EXPORTS },
  { "gsa-smt", nullptr, parse_flag, &options.gsa_smt, "write BASE.gsa.smt2",
    AFFECTS_EXPORTS },
  { "gsa-function", "PATTERN", parse_function_pattern, nullptr,
    "export only matching functions; may be repeated", AFFECTS_EXPORTS },
  { "gsa-main-file", nullptr, parse_flag, &options.gsa_main_file,
    "do not export functions from included files", AFFECTS_EXPORTS },
  { "gsa-memory", "0|1", parse_choice, &options.gsa_memory,
    "0 hides the gates of memory states", AFFECTS_EXPORTS },

  { "disable", "NAME,...", parse_disable, nullptr,
    "turn single transformations off", AFFECTS_CODE },
  { "copy-limit", "N", parse_copy_limit, nullptr,
    "copies of loops may add N instructions to a unit, plus 1% of its size",
    AFFECTS_UNIT },
  { "limit", "N", parse_limit, nullptr, "stop after N transformations",
    AFFECTS_CODE },
  { "adaptive-interval", "1..9999", parse_interval, nullptr,
    "for tests: make all loops adaptive, and switch versions this often",
    AFFECTS_CODE },
};

/* The last value of each argument; null if it was not given.  */
static const char *argument_values[ARRAY_SIZE (arguments)];

const char *
parse_option (const char *key, const char *value)
{
  const char *keys[ARRAY_SIZE (arguments)];
  for (size_t i = 0; i < ARRAY_SIZE (arguments); i++)
    {
      const struct argument *argument = &arguments[i];
      keys[i] = argument->key;
      if (strcmp (key, argument->key) != 0)
        continue;
      if (argument->syntax && (!value || !*value))
        return xasprintf ("'%s' needs a value: %s", key, argument->syntax);
      argument_values[i] = value;
      return argument->parse (argument, value);
    }
  return format_unknown_word ("argument", key, keys, ARRAY_SIZE (keys));
}

void
visit_code_arguments (void (*visit) (const char *key, const char *value))
{
  for (size_t i = 0; i < ARRAY_SIZE (arguments); i++)
    if (arguments[i].parse == parse_disable)
      {
        for (int id = 0; id < TRANSFORM_COUNT; id++)
          if (options.disabled[id])
            visit (arguments[i].key, transform_names[id]);
      }
    else if (arguments[i].effect == AFFECTS_CODE && argument_values[i])
      visit (arguments[i].key, argument_values[i]);
}

void
restrict_option (const char *key, const char *value)
{
  for (const struct argument *argument = arguments;
       argument < arguments + ARRAY_SIZE (arguments); argument++)
    {
      if (strcmp (key, argument->key) != 0)
        continue;
      int old_choice = argument->choice ? *argument->choice : 0;
      long old_limit = options.limit;
      /* Ignore a value that only another version of the plugin knows.  */
      free ((char *)argument->parse (argument, value));
      if (argument->choice && old_choice < *argument->choice)
        *argument->choice = old_choice;
      if (old_limit >= 0 && old_limit < options.limit)
        options.limit = old_limit;
    }
}

const char *
get_options_help (void)
{
  char *text = xstrdup ("Arguments, as -fplugin-arg-sroagsa-KEY[=VALUE]:");
  for (size_t i = 0; i < ARRAY_SIZE (arguments); i++)
    {
      const struct argument *argument = &arguments[i];
      text = reconcat (text, text, "\n    ", argument->key,
                       argument->syntax ? "=" : "",
                       argument->syntax ? argument->syntax : "", ": ",
                       argument->help, nullptr);
    }
  text = reconcat (text, text, "\n    Names for disable:", nullptr);
  for (int i = 0; i < TRANSFORM_COUNT; i++)
    text = reconcat (text, text, " ", transform_names[i], nullptr);
  return text;
}

enum gsa_lowering
get_lowering_mode (void)
{
  if (options.gsa_lower != GSA_LOWER_BY_LEVEL)
    return options.gsa_lower;
  struct ir_optimization optimization = ir_get_optimization ();
  return optimization.level >= 2 && !optimization.for_size
             ? GSA_LOWER_PROFITABLE
             : GSA_LOWER_NONE;
}
