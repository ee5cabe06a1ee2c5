AC_INIT([sroagsa], [0.2.8])
AC_CONFIG_SRCDIR([plugin/plugin.cc])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_PROG_CC
AC_PROG_CXX

AC_ARG_WITH([gcc],
  [AS_HELP_STRING([--with-gcc=PROGRAM],
    [the compiler that will load the plugin @<:@gcc@:>@])],
  [TARGET_GCC=$withval], [TARGET_GCC=gcc])
AC_SUBST([TARGET_GCC])
AC_SUBST([TARGET_GXX], [`echo "$TARGET_GCC" | sed 's/\(.*\)gcc/\1g++/'`])
AC_ARG_VAR([EMULATOR], [runs a cross compiler's test programs, as qemu-s390x])

AC_MSG_CHECKING([the version of $TARGET_GCC])
gcc_version=`$TARGET_GCC -dumpfullversion 2>&AS_MESSAGE_LOG_FD` ||
  AC_MSG_ERROR([$TARGET_GCC is missing or is not GCC; use --with-gcc=PROGRAM])
gcc_major=`echo $gcc_version | sed 's/\..*//'`
gcc_machine=`$TARGET_GCC -dumpmachine`
AC_MSG_RESULT([$gcc_version for $gcc_machine])
AS_IF([test $gcc_major -ne 16],
  [AC_MSG_ERROR([sroagsa needs GCC 16, but $TARGET_GCC is GCC $gcc_version;
use --with-gcc=PROGRAM])])
AC_SUBST([gcc_version])
AC_SUBST([gcc_machine])

AC_MSG_CHECKING([for its plugin headers])
AC_SUBST([gccplugindir], [`$TARGET_GCC -print-file-name=plugin`])
headers_package=gcc-$gcc_major-plugin-dev
AS_IF([test $gcc_machine != `$CC -dumpmachine`],
  [headers_package=$headers_package-$gcc_machine])
AS_IF([test ! -f "$gccplugindir/include/gcc-plugin.h"],
  [AC_MSG_ERROR([the plugin headers of $TARGET_GCC are missing; install
$headers_package (Debian, Ubuntu) or gcc-plugin-devel (Fedora)])])
AC_MSG_RESULT([$gccplugindir/include])

AC_CHECK_HEADER([gmp.h], [],
  [AC_MSG_ERROR([GCC's headers need gmp.h; install
libgmp-dev (Debian, Ubuntu) or gmp-devel (Fedora)])])

# GCC finds a plugin by its short name only in its own directory, so install
# there unless --prefix points elsewhere.
gccplugindir=`cd "$gccplugindir" && pwd`
AS_CASE([$prefix:$gccplugindir],
  [NONE:* | "$prefix:${prefix%/}"/*], [plugindir=$gccplugindir],
  [plugindir='${libdir}'/gcc/$gcc_machine/$gcc_major/plugin])
AC_SUBST([plugindir])

# Builds for several compilers share the pkgconfig and cmake directories.
AC_SUBST([package_name], [sroagsa${with_gcc:+-$gcc_machine-$gcc_major}])

AC_CONFIG_FILES([Makefile sroagsa.pc cmake/sroagsa-config.cmake
  cmake/sroagsa-config-version.cmake])
AC_OUTPUT
