"""Read the DejaGnu directives of GCC's own tests."""

import fnmatch
import functools
import re

import harness

# Effective targets that do not hold here.  Any other unknown keyword is taken
# to hold, as a test that cannot run fails without the plugin as well.
FALSE_KEYWORDS = re.compile(r"run_expensive_tests|simulator|newlib|wchar_t_char|short_enums|"
                            r"int16|llp64|x32|stack_size|size20|(arm|aarch64|riscv|powerpc)_|"
                            r"avr|rv\d|vxworks|freestanding|debug_mode|implicit_constexpr")


def parse_words(text):
    """Split the Tcl list TEXT, up to an unmatched brace, into nested lists."""
    stack = [[]]
    for token in re.findall(r'"(?:[^"\\]|\\.)*"|[{}]|[^\s{}]+', text):
        if token == "{":
            stack.append([])
        elif token != "}":
            stack[-1].append(token[1:-1].replace('\\"', '"') if token[0] == '"' else token)
        elif len(stack) > 1:
            words = stack.pop()
            stack[-1].append(words)
        else:
            break
    return stack[0]


def join_words(word):
    return word if isinstance(word, str) else " ".join(map(join_words, word))


@functools.cache
def get_target_triplet():
    fields = harness.run_or_exit([harness.GCC, "-dumpmachine"]).output.strip().split("-")
    return "-".join([fields[0], "unknown", *fields[-2:]])


def evaluate_keyword(keyword, cxx_standard):
    """CXX_STANDARD is a year such as 23, or None for C."""
    if "-*" in keyword or "*-" in keyword:
        return fnmatch.fnmatch(get_target_triplet(), keyword)
    if match := re.fullmatch(r"c\+\+(\d\d)(_only|_down)?", keyword):
        if cxx_standard is None:
            return False
        difference = cxx_standard - int(match[1]) % 98
        return {None: difference >= 0, "_only": difference == 0,
                "_down": difference <= 0}[match[2]]
    is_lp64 = "__LP64__" in harness.get_target_macros()
    known = {"c": cxx_standard is None, "c++": cxx_standard is not None,
             "lp64": is_lp64, "int128": is_lp64, "ilp32": not is_lp64,
             "ia32": "__i386__" in harness.get_target_macros()}
    return known.get(keyword, not FALSE_KEYWORDS.match(keyword))


def evaluate_selector(selector, cxx_standard):
    if isinstance(selector, str):
        return any(evaluate_keyword(word, cxx_standard) for word in selector.split())
    if selector[:1] == ["!"]:
        return not evaluate_selector(selector[1:], cxx_standard)
    values = [evaluate_selector(word, cxx_standard) for word in selector
              if word not in ("&&", "||")]
    return all(values) if "&&" in selector else any(values)


class Directives:
    """What the directives of SOURCE ask for on this target."""

    def __init__(self, source, default_action, cxx_standard=None):
        self.is_supported = True
        self.expects_failure = False
        self.additional_sources = []
        actions, options, additional_options = [], [], []
        for name, text in re.findall(r"\{\s+dg-([a-z-]+)\s(.*)",
                                     source.read_text(errors="replace")):
            words = parse_words(text)
            selector = words[-1] if words and words[-1][:1] == ["target"] else None
            is_selected = not selector or evaluate_selector(selector[1:], cxx_standard)
            value = join_words(words[:1]).split()
            match name:
                case "do":
                    actions.append(value[0] if is_selected else None)
                case "require-effective-target" if is_selected:
                    self.is_supported &= evaluate_selector(words[0], cxx_standard)
                case "skip-if" if len(words) > 1 and join_words(words[2:]).strip() in ("", "*"):
                    self.is_supported &= not evaluate_selector(words[1], cxx_standard)
                case "options" if is_selected:
                    options = value
                case "additional-options" if is_selected:
                    additional_options += value
                case "additional-sources" if is_selected:
                    self.additional_sources += [source.parent / path for path in value]
                case "shouldfail":
                    self.expects_failure = True
        self.action = next(filter(None, reversed(actions)), default_action)
        self.is_supported &= not actions or any(actions)
        # The caller chooses the optimization level, and reads no dump.
        self.flags = [flag for flag in options + additional_options
                      if not re.match(r"-O\w?$|-fdump|-fopt-info", flag)]
