<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lightning" tilewidth="460" tileheight="520" tilecount="3" columns="3">
 <image source="lightning.png" width="1380" height="520"/>
 <tile id="0">
  <animation>
   <frame tileid="2" duration="1900"/>
   <frame tileid="0" duration="90"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="0" duration="380"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="2" duration="3100"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="1" duration="380"/>
  </animation>
 </tile>
</tileset>
