function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

const colors = words(
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black',
);
const woods = words('oak spruce birch jungle acacia dark_oak');
const each = (kinds: string[], suffix: string): string[] => kinds.map((kind) => `${kind}_${suffix}`);

/** Today's name for each block id of Java Edition 1.12, from 0. A `*` takes its start from the block's data. */
const names = [
  ...words(`
    air stone grass_block dirt cobblestone *_planks *_sapling bedrock water water lava lava sand gravel gold_ore
    iron_ore coal_ore *_log *_leaves sponge glass lapis_ore lapis_block dispenser sandstone note_block red_bed
    powered_rail detector_rail sticky_piston cobweb short_grass dead_bush piston piston_head *_wool moving_piston
    dandelion poppy brown_mushroom red_mushroom gold_block iron_block smooth_stone *_slab bricks tnt bookshelf
    mossy_cobblestone obsidian torch fire spawner oak_stairs chest redstone_wire diamond_ore diamond_block
    crafting_table wheat farmland furnace furnace oak_sign oak_door ladder rail cobblestone_stairs oak_wall_sign
    lever stone_pressure_plate iron_door oak_pressure_plate redstone_ore redstone_ore redstone_torch
    redstone_torch stone_button snow ice snow_block cactus clay sugar_cane jukebox oak_fence carved_pumpkin
    netherrack soul_sand glowstone nether_portal jack_o_lantern cake repeater repeater *_stained_glass
    oak_trapdoor infested_stone stone_bricks brown_mushroom_block red_mushroom_block iron_bars glass_pane melon
    pumpkin_stem melon_stem vine oak_fence_gate brick_stairs stone_brick_stairs mycelium lily_pad nether_bricks
    nether_brick_fence nether_brick_stairs nether_wart enchanting_table brewing_stand cauldron end_portal
    end_portal_frame end_stone dragon_egg redstone_lamp redstone_lamp *_planks *_slab cocoa sandstone_stairs
    emerald_ore ender_chest tripwire_hook tripwire emerald_block spruce_stairs birch_stairs jungle_stairs
    command_block beacon cobblestone_wall flower_pot carrots potatoes oak_button skeleton_skull anvil
    trapped_chest light_weighted_pressure_plate heavy_weighted_pressure_plate comparator comparator
    daylight_detector redstone_block nether_quartz_ore hopper quartz_block quartz_stairs activator_rail dropper
    *_terracotta *_stained_glass_pane *_leaves *_log acacia_stairs dark_oak_stairs slime_block barrier
    iron_trapdoor prismarine sea_lantern hay_block *_carpet terracotta coal_block packed_ice tall_grass
    white_banner white_wall_banner daylight_detector red_sandstone red_sandstone_stairs red_sandstone
    red_sandstone_slab spruce_fence_gate birch_fence_gate jungle_fence_gate dark_oak_fence_gate
    acacia_fence_gate spruce_fence birch_fence jungle_fence dark_oak_fence acacia_fence spruce_door birch_door
    jungle_door acacia_door dark_oak_door end_rod chorus_plant chorus_flower purpur_block purpur_pillar
    purpur_stairs purpur_block purpur_slab end_stone_bricks beetroots dirt_path end_gateway
    repeating_command_block chain_command_block frosted_ice magma_block nether_wart_block red_nether_bricks
    bone_block structure_void observer`),
  ...each(colors, 'shulker_box'),
  ...each(colors, 'glazed_terracotta'),
  '*_concrete',
  '*_concrete_powder',
];

/** By id, what a block's data chooses between. Higher bits say which way it faces, so the list repeats. */
const variants: Record<number, string[]> = {
  1: words('stone granite polished_granite diorite polished_diorite andesite polished_andesite stone'),
  3: words('dirt coarse_dirt podzol'),
  5: woods,
  6: [...woods, 'oak', 'oak'],
  12: words('sand red_sand'),
  17: woods.slice(0, 4),
  18: woods.slice(0, 4),
  43: words('smooth_stone sandstone oak_planks cobblestone bricks stone_bricks nether_bricks quartz_block'),
  44: words('smooth_stone sandstone oak cobblestone brick stone_brick nether_brick quartz'),
  98: words('stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks'),
  125: woods,
  126: [...woods, 'oak', 'oak'],
  161: woods.slice(4),
  162: woods.slice(4),
  168: words('prismarine prismarine_bricks dark_prismarine'),
};

export function legacyBlockName(id: number, data: number): string | undefined {
  if (id === 255) return 'structure_block';
  const name = names[id];
  const choices = variants[id] ?? colors;
  const choice = choices[data % choices.length] ?? '';
  if (name?.startsWith('*')) return name.replace('*', choice);
  return id in variants ? choice : name;
}
