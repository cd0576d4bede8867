sw_module(stage USES collision world level input nav terrain)
