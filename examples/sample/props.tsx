<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="336" tileheight="288" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="336" height="288" source="props/cliff.png"/>
 </tile>
 <tile id="1">
  <image width="336" height="288" source="props/east_cliff.png"/>
 </tile>
 <tile id="2">
  <image width="176" height="176" source="props/great_oak.png"/>
 </tile>
 <tile id="3">
  <image width="124" height="122" source="props/oak.png"/>
 </tile>
 <tile id="4">
  <image width="116" height="124" source="props/maple.png"/>
 </tile>
 <tile id="5">
  <image width="72" height="76" source="props/sapling.png"/>
 </tile>
 <tile id="6">
  <image width="76" height="132" source="props/fir.png"/>
 </tile>
 <tile id="7">
  <image width="49" height="88" source="props/small_fir.png"/>
 </tile>
 <tile id="8">
  <image width="52" height="22" source="props/bush.png"/>
 </tile>
 <tile id="9">
  <image width="42" height="17" source="props/rose_bush.png"/>
 </tile>
 <tile id="10">
  <image width="36" height="14" source="props/may_bush.png"/>
 </tile>
 <tile id="11">
  <image width="40" height="16" source="props/amber_bush.png"/>
 </tile>
 <tile id="12">
  <image width="34" height="24" source="props/fern.png"/>
 </tile>
 <tile id="13">
  <image width="30" height="88" source="props/ivy.png"/>
 </tile>
 <tile id="14">
  <image width="46" height="30" source="props/boulder.png"/>
 </tile>
 <tile id="15">
  <image width="26" height="17" source="props/rock.png"/>
 </tile>
 <tile id="16">
  <image width="104" height="98" source="props/arch.png"/>
 </tile>
 <tile id="17">
  <image width="26" height="76" source="props/column.png"/>
 </tile>
 <tile id="18">
  <image width="26" height="44" source="props/broken_column.png"/>
 </tile>
 <tile id="19">
  <image width="42" height="34" source="props/crystals.png"/>
 </tile>
 <tile id="20">
  <image width="28" height="20" source="props/small_crystals.png"/>
 </tile>
 <tile id="21">
  <image width="44" height="44" source="props/stalactites.png"/>
 </tile>
 <tile id="22">
  <image width="22" height="22" source="props/fossil.png"/>
 </tile>
 <tile id="23">
  <image width="56" height="24" source="props/fence.png"/>
 </tile>
 <tile id="24">
  <image width="26" height="30" source="props/signpost.png"/>
 </tile>
 <tile id="25">
  <image width="32" height="56" source="props/lamp_post.png"/>
 </tile>
 <tile id="26">
  <image width="22" height="44" source="props/banner.png"/>
 </tile>
 <tile id="27">
  <image width="24" height="34" source="props/reeds.png"/>
 </tile>
 <tile id="28">
  <image width="84" height="52" source="props/roots.png"/>
 </tile>
 <tile id="29">
  <image width="200" height="24" source="props/rail_12.png"/>
 </tile>
 <tile id="30">
  <image width="168" height="24" source="props/rail_10.png"/>
 </tile>
 <tile id="31">
  <image width="48" height="96" source="props/trestle_3.png"/>
 </tile>
 <tile id="32">
  <image width="64" height="96" source="props/trestle_4.png"/>
 </tile>
 <tile id="33">
  <image width="192" height="48" source="props/pond_12.png"/>
 </tile>
 <tile id="34">
  <image width="160" height="48" source="props/pond_10.png"/>
 </tile>
 <tile id="35">
  <image width="72" height="72" source="props/warm_glow.png"/>
 </tile>
 <tile id="36">
  <image width="84" height="84" source="props/cold_glow.png"/>
 </tile>
 <tile id="37">
  <image width="130" height="76" source="props/near_fern.png"/>
 </tile>
 <tile id="38">
  <image width="110" height="48" source="props/near_bush.png"/>
 </tile>
</tileset>
