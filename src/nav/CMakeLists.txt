pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
sw_module(nav USES core LIBRARIES PkgConfig::polyclipping)
