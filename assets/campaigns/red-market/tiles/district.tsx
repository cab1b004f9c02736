<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="district" tilewidth="128" tileheight="110" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="streets">
  <image width="128" height="110" source="streets-a.svg" />
 </tile>
 <tile id="1" type="streets">
  <image width="128" height="110" source="streets-b.svg" />
 </tile>
 <tile id="2" type="streets">
  <image width="128" height="110" source="streets-c.svg" />
 </tile>
 <tile id="3" type="streets">
  <image width="128" height="110" source="streets-d.svg" />
 </tile>
 <tile id="4" type="warren">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="warren-a.svg" />
 </tile>
 <tile id="5" type="warren">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="warren-b.svg" />
 </tile>
 <tile id="6" type="avenue">
  <image width="128" height="110" source="avenue-a.svg" />
 </tile>
 <tile id="7" type="avenue">
  <image width="128" height="110" source="avenue-b.svg" />
 </tile>
 <tile id="8" type="canal">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="canal-a.svg" />
 </tile>
 <tile id="9" type="canal">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="canal-b.svg" />
 </tile>
 <tile id="10" type="bridge">
  <image width="128" height="110" source="bridge-a.svg" />
 </tile>
 <tile id="11" type="bazaar">
  <image width="128" height="110" source="bazaar-a.svg" />
 </tile>
 <tile id="12" type="bazaar">
  <image width="128" height="110" source="bazaar-b.svg" />
 </tile>
 <tile id="13" type="park">
  <image width="128" height="110" source="park-a.svg" />
 </tile>
 <tile id="14" type="park">
  <image width="128" height="110" source="park-b.svg" />
 </tile>
 <tile id="15" type="palace">
  <image width="128" height="110" source="palace-a.svg" />
 </tile>
</tileset>