sw_module(collision USES core)
