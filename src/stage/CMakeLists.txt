sw_module(stage USES level animation input nav)
