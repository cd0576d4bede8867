sw_module(stage USES collision world level animation input nav terrain)
