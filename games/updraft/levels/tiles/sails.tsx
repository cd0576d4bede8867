<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sails" tilewidth="160" tileheight="160" tilecount="12" columns="12">
 <image source="sails.png" width="1920" height="160"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
  </animation>
 </tile>
</tileset>
