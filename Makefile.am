# Linked as a program: that needs no libtool and leaves ./sroagsa.so.
gccpluginexecdir = $(plugindir)
gccpluginexec_PROGRAMS = sroagsa.so

WARNINGS = -Wall -Wextra
AM_CPPFLAGS = -I$(srcdir)/gimple -I$(srcdir)/plugin \
  -isystem $(gccplugindir)/include
# C and C++ give some handles different types; see gimple/ir/query/handles.h.
COMMON_FLAGS = -fPIC -fvisibility=hidden -fno-strict-aliasing $(WARNINGS)
AM_CFLAGS = -std=gnu23 $(COMMON_FLAGS)
AM_CXXFLAGS = -std=gnu++23 -fno-rtti -fno-exceptions -fno-threadsafe-statics \
  $(COMMON_FLAGS)
sroagsa_so_LDFLAGS = -shared -Wl,-soname,sroagsa.so -Wl,--as-needed

include sources.am

# Beside GCC's own headers, where a plugin's build looks already.
gsaincludedir = $(plugindir)/include
gsainclude_HEADERS = gimple/gsa/sroagsa-gsa.h

dist_bin_SCRIPTS = tools/sroagsa-report

cmakedir = $(libdir)/cmake/$(package_name)
nodist_cmake_DATA = cmake/sroagsa-config.cmake cmake/sroagsa-config-version.cmake

pkgconfigdir = $(libdir)/pkgconfig

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgconfigdir)'
	$(INSTALL_DATA) sroagsa.pc '$(DESTDIR)$(pkgconfigdir)/$(package_name).pc'

uninstall-local:
	rm -f '$(DESTDIR)$(pkgconfigdir)/$(package_name).pc'

EXTRA_DIST = quickstart doc examples testsuite

check-gates check-scaling check-exports check-equivalence: sroagsa.so
	$(AM_V_at)$(TEST_ENV) python3 '$(TOOLS)'/$(@:check-%=%).py $(ARGS)

include testsuite/tests.am
