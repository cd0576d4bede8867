<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tanks" tilewidth="88" tileheight="56" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="88" height="56" source="tanks/red.png"/>
 </tile>
 <tile id="1">
  <image width="88" height="56" source="tanks/blue.png"/>
 </tile>
</tileset>
