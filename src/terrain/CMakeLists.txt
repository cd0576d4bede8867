sw_module(terrain USES collision image world)
