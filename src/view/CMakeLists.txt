sw_module(view USES stage gfx)
