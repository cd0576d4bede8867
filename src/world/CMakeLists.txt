sw_module(world USES core)
