sw_module(view USES kit gfx)
