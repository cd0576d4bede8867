sw_module(input USES core)
