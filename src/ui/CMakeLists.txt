sw_module(ui USES input gfx)
