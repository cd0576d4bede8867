<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="objects" tilewidth="416" tileheight="272" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="ship">
  <image width="96" height="72" source="objects/ship.png"/>
 </tile>
 <tile id="1" type="swift">
  <image width="72" height="68" source="objects/swift.png"/>
 </tile>
 <tile id="2" type="kite">
  <image width="104" height="68" source="objects/kite.png"/>
 </tile>
 <tile id="3" type="hornet">
  <image width="84" height="60" source="objects/hornet.png"/>
 </tile>
 <tile id="4" type="mine">
  <image width="64" height="64" source="objects/mine.png"/>
 </tile>
 <tile id="5" type="turret">
  <image width="88" height="88" source="objects/turret.png"/>
 </tile>
 <tile id="6" type="gunship">
  <image width="184" height="128" source="objects/gunship.png"/>
 </tile>
 <tile id="7" type="leviathan">
  <image width="416" height="272" source="objects/leviathan.png"/>
 </tile>
 <tile id="8" type="sunmote">
  <image width="52" height="52" source="objects/sunmote.png"/>
 </tile>
 <tile id="9" type="cannon">
  <image width="96" height="96" source="objects/cannon.png"/>
 </tile>
 <tile id="10" type="spread">
  <image width="96" height="96" source="objects/spread.png"/>
 </tile>
 <tile id="11" type="lance">
  <image width="96" height="96" source="objects/lance.png"/>
 </tile>
 <tile id="12" type="energy">
  <image width="96" height="96" source="objects/energy.png"/>
 </tile>
</tileset>
