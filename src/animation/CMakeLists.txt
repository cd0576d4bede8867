sw_module(animation USES core image)
