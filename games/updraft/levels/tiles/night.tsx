<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="night" tilewidth="32" tileheight="32" tilecount="2024" columns="44">
 <image source="night.png" width="1408" height="1472"/>
</tileset>
