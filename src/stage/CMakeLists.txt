sw_module(stage USES world level animation input nav)
