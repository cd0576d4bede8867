<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="storm" tilewidth="32" tileheight="32" tilecount="2728" columns="44">
 <image source="storm.png" width="1408" height="1984"/>
</tileset>
