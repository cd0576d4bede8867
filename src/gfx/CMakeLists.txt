find_package(Freetype REQUIRED)
find_package(pugixml REQUIRED GLOBAL)
find_file(SCROLLWORK_FONT DejaVuSans.ttf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu truetype TTF
          NO_CMAKE_FIND_ROOT_PATH DOC "The font that is built in")

sw_module(gfx USES core image LIBRARIES Freetype::Freetype pugixml::pugixml)
sw_embed(sw_gfx default_font ${SCROLLWORK_FONT})
