<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Tercet" tilewidth="64" tileheight="64" tilecount="25" columns="4">
 <image source="tercet.png" width="256" height="448"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="plain"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="forest"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="hill"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="mountain"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="ford"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="bridge"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="paving"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="tower"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="house"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="field"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="marsh"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="brazier"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="fire"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="ash"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="crust"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="thicket"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="spring"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="flood"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="barricade"/>
  </properties>
 </tile>
</tileset>
