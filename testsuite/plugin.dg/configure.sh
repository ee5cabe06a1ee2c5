#!/bin/bash
# configure reports a missing compiler or missing headers.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

mkdir -p source/plugin
cp -r "$TOP"/{configure,build-aux} source
touch source/plugin/plugin.cc

expect_failure 'no-such-gcc is missing' source/configure --with-gcc=no-such-gcc

cat >bare-gcc <<END
#!/bin/sh
case \$1 in -print-file-name=*) echo plugin ;; *) exec "$GCC" "\$@" ;; esac
END
chmod +x bare-gcc
expect_failure "gcc-[0-9]+-plugin-dev" source/configure --with-gcc="$PWD/bare-gcc"
