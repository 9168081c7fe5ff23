<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
  <monster>
    <name>Lock Warden</name>
    <size>L</size>
    <type>giant, canal notes</type>
    <ac>17 (scale mail, shield)</ac>
    <hp>51 (6d10+18)</hp>
    <speed>30 ft., swim 20 ft.</speed>
    <str>18</str><dex>12</dex><con>16</con><int>8</int><wis>10</wis><cha>6</cha>
    <save>Con +5</save>
    <skill>Athletics +8</skill>
    <resist>cold</resist>
    <immune/>
    <conditionImmune>prone</conditionImmune>
    <senses>darkvision 60 ft.</senses>
    <cr>3</cr>
    <trait><name>Source</name><text>Canal Notes, p. 4</text></trait>
    <action><name>Multiattack</name><text>The lock warden makes two Mallet attacks.</text></action>
    <action><name>Mallet</name><text>Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) bludgeoning damage, and the target must succeed on a DC 14 Strength saving throw or be knocked prone.</text><attack>Mallet|+6|2d6+4</attack></action>
  </monster>
</compendium>
