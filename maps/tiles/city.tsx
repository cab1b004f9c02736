<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="city" tilewidth="128" tileheight="142" tilecount="154" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="cobble">
  <image width="128" height="110" source="cobble-a.svg" />
 </tile>
 <tile id="1" type="cobble">
  <image width="128" height="110" source="cobble-b.svg" />
 </tile>
 <tile id="2" type="cobble">
  <image width="128" height="110" source="cobble-c.svg" />
 </tile>
 <tile id="3" type="cobble">
  <image width="128" height="110" source="cobble-d.svg" />
 </tile>
 <tile id="4" type="plank">
  <image width="128" height="110" source="plank-a.svg" />
 </tile>
 <tile id="5" type="plank">
  <image width="128" height="110" source="plank-b.svg" />
 </tile>
 <tile id="6" type="plank">
  <image width="128" height="110" source="plank-c.svg" />
 </tile>
 <tile id="7" type="marble">
  <image width="128" height="110" source="marble-a.svg" />
 </tile>
 <tile id="8" type="marble">
  <image width="128" height="110" source="marble-b.svg" />
 </tile>
 <tile id="9" type="marble">
  <image width="128" height="110" source="marble-c.svg" />
 </tile>
 <tile id="10" type="carpet">
  <image width="128" height="110" source="carpet-a.svg" />
 </tile>
 <tile id="11" type="carpet">
  <image width="128" height="110" source="carpet-b.svg" />
 </tile>
 <tile id="12" type="carpet">
  <image width="128" height="110" source="carpet-c.svg" />
 </tile>
 <tile id="13" type="garden">
  <image width="128" height="110" source="garden-a.svg" />
 </tile>
 <tile id="14" type="garden">
  <image width="128" height="110" source="garden-b.svg" />
 </tile>
 <tile id="15" type="garden">
  <image width="128" height="110" source="garden-c.svg" />
 </tile>
 <tile id="16" type="garden">
  <image width="128" height="110" source="garden-d.svg" />
 </tile>
 <tile id="17" type="sand">
  <image width="128" height="110" source="sand-a.svg" />
 </tile>
 <tile id="18" type="sand">
  <image width="128" height="110" source="sand-b.svg" />
 </tile>
 <tile id="19" type="sand">
  <image width="128" height="110" source="sand-c.svg" />
 </tile>
 <tile id="20" type="roof">
  <image width="128" height="110" source="roof-a.svg" />
 </tile>
 <tile id="21" type="roof">
  <image width="128" height="110" source="roof-b.svg" />
 </tile>
 <tile id="22" type="water">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="water-a.svg" />
 </tile>
 <tile id="23" type="water">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="water-b.svg" />
 </tile>
 <tile id="24" type="water">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="water-c.svg" />
 </tile>
 <tile id="25" type="water">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="water-d.svg" />
 </tile>
 <tile id="26" type="rubble">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="rubble-a.svg" />
 </tile>
 <tile id="27" type="rubble">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="rubble-b.svg" />
 </tile>
 <tile id="28" type="mud">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="mud-a.svg" />
 </tile>
 <tile id="29" type="mud">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="mud-b.svg" />
 </tile>
 <tile id="30" type="undergrowth">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="undergrowth-a.svg" />
 </tile>
 <tile id="31" type="undergrowth">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="undergrowth-b.svg" />
 </tile>
 <tile id="32" type="steps">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="steps-1a.svg" />
 </tile>
 <tile id="33" type="steps">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="steps-1b.svg" />
 </tile>
 <tile id="34" type="terrace">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="terrace-1a.svg" />
 </tile>
 <tile id="35" type="terrace">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="terrace-1b.svg" />
 </tile>
 <tile id="36" type="roof">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="roof-1a.svg" />
 </tile>
 <tile id="37" type="roof">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="roof-1b.svg" />
 </tile>
 <tile id="38" type="marble">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="marble-1a.svg" />
 </tile>
 <tile id="39" type="marble">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="marble-1b.svg" />
 </tile>
 <tile id="40" type="plank">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="plank-1a.svg" />
 </tile>
 <tile id="41" type="plank">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="plank-1b.svg" />
 </tile>
 <tile id="42" type="steps">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="steps-2a.svg" />
 </tile>
 <tile id="43" type="steps">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="steps-2b.svg" />
 </tile>
 <tile id="44" type="terrace">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="terrace-2a.svg" />
 </tile>
 <tile id="45" type="terrace">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="terrace-2b.svg" />
 </tile>
 <tile id="46" type="roof">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="roof-2a.svg" />
 </tile>
 <tile id="47" type="roof">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="roof-2b.svg" />
 </tile>
 <tile id="48" type="marble">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="marble-2a.svg" />
 </tile>
 <tile id="49" type="marble">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="marble-2b.svg" />
 </tile>
 <tile id="50" type="plank">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="plank-2a.svg" />
 </tile>
 <tile id="51" type="plank">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="plank-2b.svg" />
 </tile>
 <tile id="52" type="steps">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="steps-3a.svg" />
 </tile>
 <tile id="53" type="steps">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="steps-3b.svg" />
 </tile>
 <tile id="54" type="terrace">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="terrace-3a.svg" />
 </tile>
 <tile id="55" type="terrace">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="terrace-3b.svg" />
 </tile>
 <tile id="56" type="roof">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="roof-3a.svg" />
 </tile>
 <tile id="57" type="roof">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="roof-3b.svg" />
 </tile>
 <tile id="58" type="marble">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="marble-3a.svg" />
 </tile>
 <tile id="59" type="marble">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="marble-3b.svg" />
 </tile>
 <tile id="60" type="plank">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="plank-3a.svg" />
 </tile>
 <tile id="61" type="plank">
  <properties>
   <property name="elevation" type="int" value="3" />
  </properties>
  <image width="128" height="110" source="plank-3b.svg" />
 </tile>
 <tile id="62" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-plain.svg" />
 </tile>
 <tile id="63" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-lantern.svg" />
 </tile>
 <tile id="64" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-plain.svg" />
 </tile>
 <tile id="65" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-lantern.svg" />
 </tile>
 <tile id="66" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-plain.svg" />
 </tile>
 <tile id="67" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-lantern.svg" />
 </tile>
 <tile id="68" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-windows.svg" />
 </tile>
 <tile id="69" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-skylight.svg" />
 </tile>
 <tile id="70" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-flue.svg" />
 </tile>
 <tile id="71" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-banner.svg" />
 </tile>
 <tile id="72" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-shelf.svg" />
 </tile>
 <tile id="73" type="hedge">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="hedge-a.svg" />
 </tile>
 <tile id="74" type="hedge">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="hedge-b.svg" />
 </tile>
 <tile id="75" type="hedge">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="hedge-c.svg" />
 </tile>
 <tile id="76" type="pillar">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="pillar.svg" />
 </tile>
 <tile id="77" type="chimney">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="chimney.svg" />
 </tile>
 <tile id="78" type="lamp">
  <properties>
   <property name="cover" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="lamp.svg" />
 </tile>
 <tile id="79" type="low-wall">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="low-wall.svg" />
 </tile>
 <tile id="80" type="balustrade">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="balustrade.svg" />
 </tile>
 <tile id="81" type="counter">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="counter.svg" />
 </tile>
 <tile id="82" type="stall">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="stall-red.svg" />
 </tile>
 <tile id="83" type="stall">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="stall-green.svg" />
 </tile>
 <tile id="84" type="stall">
  <properties>
   <property name="cover" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="stall-violet.svg" />
 </tile>
 <tile id="85" type="glow">
  <properties>
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="glow.svg" />
 </tile>
 <tile id="86" type="shadow">
  <image width="128" height="110" source="shadow-nw.svg" />
 </tile>
 <tile id="87" type="step">
  <image width="128" height="110" source="step-nw.svg" />
 </tile>
 <tile id="88" type="ledge">
  <image width="128" height="110" source="ledge-nw.svg" />
 </tile>
 <tile id="89" type="eaves">
  <image width="128" height="142" source="eaves-nw.svg" />
 </tile>
 <tile id="90" type="shadow">
  <image width="128" height="110" source="shadow-n.svg" />
 </tile>
 <tile id="91" type="step">
  <image width="128" height="110" source="step-n.svg" />
 </tile>
 <tile id="92" type="ledge">
  <image width="128" height="110" source="ledge-n.svg" />
 </tile>
 <tile id="93" type="eaves">
  <image width="128" height="142" source="eaves-n.svg" />
 </tile>
 <tile id="94" type="shadow">
  <image width="128" height="110" source="shadow-ne.svg" />
 </tile>
 <tile id="95" type="step">
  <image width="128" height="110" source="step-ne.svg" />
 </tile>
 <tile id="96" type="ledge">
  <image width="128" height="110" source="ledge-ne.svg" />
 </tile>
 <tile id="97" type="eaves">
  <image width="128" height="142" source="eaves-ne.svg" />
 </tile>
 <tile id="98" type="shadow">
  <image width="128" height="110" source="shadow-nw-n.svg" />
 </tile>
 <tile id="99" type="step">
  <image width="128" height="110" source="step-nw-n.svg" />
 </tile>
 <tile id="100" type="ledge">
  <image width="128" height="110" source="ledge-nw-n.svg" />
 </tile>
 <tile id="101" type="eaves">
  <image width="128" height="142" source="eaves-nw-n.svg" />
 </tile>
 <tile id="102" type="shadow">
  <image width="128" height="110" source="shadow-nw-ne.svg" />
 </tile>
 <tile id="103" type="step">
  <image width="128" height="110" source="step-nw-ne.svg" />
 </tile>
 <tile id="104" type="ledge">
  <image width="128" height="110" source="ledge-nw-ne.svg" />
 </tile>
 <tile id="105" type="eaves">
  <image width="128" height="142" source="eaves-nw-ne.svg" />
 </tile>
 <tile id="106" type="shadow">
  <image width="128" height="110" source="shadow-n-ne.svg" />
 </tile>
 <tile id="107" type="step">
  <image width="128" height="110" source="step-n-ne.svg" />
 </tile>
 <tile id="108" type="ledge">
  <image width="128" height="110" source="ledge-n-ne.svg" />
 </tile>
 <tile id="109" type="eaves">
  <image width="128" height="142" source="eaves-n-ne.svg" />
 </tile>
 <tile id="110" type="shadow">
  <image width="128" height="110" source="shadow-nw-n-ne.svg" />
 </tile>
 <tile id="111" type="step">
  <image width="128" height="110" source="step-nw-n-ne.svg" />
 </tile>
 <tile id="112" type="ledge">
  <image width="128" height="110" source="ledge-nw-n-ne.svg" />
 </tile>
 <tile id="113" type="eaves">
  <image width="128" height="142" source="eaves-nw-n-ne.svg" />
 </tile>
 <tile id="114" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-west.svg" />
 </tile>
 <tile id="115" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-east.svg" />
 </tile>
 <tile id="116" type="house">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="house-south.svg" />
 </tile>
 <tile id="117" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-west.svg" />
 </tile>
 <tile id="118" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-east.svg" />
 </tile>
 <tile id="119" type="palace">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="palace-south.svg" />
 </tile>
 <tile id="120" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-west.svg" />
 </tile>
 <tile id="121" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-east.svg" />
 </tile>
 <tile id="122" type="timber">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="timber-south.svg" />
 </tile>
 <tile id="123" type="ash">
  <image width="128" height="110" source="ash-a.svg" />
 </tile>
 <tile id="124" type="ash">
  <image width="128" height="110" source="ash-b.svg" />
 </tile>
 <tile id="125" type="ash">
  <image width="128" height="110" source="ash-c.svg" />
 </tile>
 <tile id="126" type="ash">
  <image width="128" height="110" source="ash-d.svg" />
 </tile>
 <tile id="127" type="ash">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="ash-1a.svg" />
 </tile>
 <tile id="128" type="ash">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="ash-1b.svg" />
 </tile>
 <tile id="129" type="ash">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="ash-2a.svg" />
 </tile>
 <tile id="130" type="ash">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="ash-2b.svg" />
 </tile>
 <tile id="131" type="jade">
  <image width="128" height="110" source="jade-a.svg" />
 </tile>
 <tile id="132" type="jade">
  <image width="128" height="110" source="jade-b.svg" />
 </tile>
 <tile id="133" type="jade">
  <image width="128" height="110" source="jade-c.svg" />
 </tile>
 <tile id="134" type="jade">
  <image width="128" height="110" source="jade-d.svg" />
 </tile>
 <tile id="135" type="jade">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="jade-1a.svg" />
 </tile>
 <tile id="136" type="jade">
  <properties>
   <property name="elevation" type="int" value="1" />
  </properties>
  <image width="128" height="110" source="jade-1b.svg" />
 </tile>
 <tile id="137" type="jade">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="jade-2a.svg" />
 </tile>
 <tile id="138" type="jade">
  <properties>
   <property name="elevation" type="int" value="2" />
  </properties>
  <image width="128" height="110" source="jade-2b.svg" />
 </tile>
 <tile id="139" type="embers">
  <properties>
   <property name="rough" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="embers-a.svg" />
 </tile>
 <tile id="140" type="embers">
  <properties>
   <property name="rough" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="110" source="embers-b.svg" />
 </tile>
 <tile id="141" type="basalt">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="basalt-plain.svg" />
 </tile>
 <tile id="142" type="basalt">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="basalt-lantern.svg" />
 </tile>
 <tile id="143" type="gilded">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="gilded-plain.svg" />
 </tile>
 <tile id="144" type="gilded">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="gilded-lantern.svg" />
 </tile>
 <tile id="145" type="basalt">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="basalt-west.svg" />
 </tile>
 <tile id="146" type="basalt">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="basalt-east.svg" />
 </tile>
 <tile id="147" type="basalt">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="basalt-south.svg" />
 </tile>
 <tile id="148" type="gilded">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="gilded-west.svg" />
 </tile>
 <tile id="149" type="gilded">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="gilded-east.svg" />
 </tile>
 <tile id="150" type="gilded">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="gilded-south.svg" />
 </tile>
 <tile id="151" type="rib">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="rib-north.svg" />
 </tile>
 <tile id="152" type="rib">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="rib-south.svg" />
 </tile>
 <tile id="153" type="idol">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="light" type="bool" value="true" />
  </properties>
  <image width="128" height="140" source="idol.svg" />
 </tile>
</tileset>