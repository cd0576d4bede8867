sw_module(kit USES stage)
