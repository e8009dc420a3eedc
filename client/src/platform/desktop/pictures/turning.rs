//! Draws each [`TurningCard`] with a shader, since Bevy's UI has no perspective.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::{Shader, ShaderRef},
    ui::UiSystems,
};

use crate::platform;

type TurningCard = platform::TurningCard<Handle<Image>>;

const SHADER: Handle<Shader> = uuid_handle!("6f1d0c52-8a3e-4b7d-9c41-2e5a7b90d3f8");

/// The uniforms are in the order of `Card` in the shader.
#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct CardMaterial {
    #[uniform(0)]
    perspective: Vec4,
    #[uniform(0)]
    paper: Vec4,
    #[uniform(0)]
    shape: Vec4,
    #[uniform(0)]
    art_shape: Vec4,
    #[texture(1)]
    #[sampler(2)]
    art: Option<Handle<Image>>,
}

impl UiMaterial for CardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "turning.wgsl", Shader::from_wgsl);
    app.add_plugins(UiMaterialPlugin::<CardMaterial>::default())
        .add_systems(PostUpdate, set_materials.in_set(UiSystems::Content).before(AssetEventSystems));
}

fn set_materials(
    cards: Query<(Entity, &TurningCard), Changed<TurningCard>>,
    flat: Query<Entity, (With<MaterialNode<CardMaterial>>, Without<TurningCard>)>,
    mut materials: ResMut<Assets<CardMaterial>>,
    mut commands: Commands,
) {
    for (entity, card) in &cards {
        let material = materials.add(CardMaterial {
            perspective: card.perspective.to_array().into(),
            paper: card.paper.to_linear().to_vec4(),
            shape: (card.size / 2.0, card.radius, 0.0).into(),
            art_shape: (card.art_size / 2.0, card.art_radius, f32::from(card.art.is_some())).into(),
            art: card.art.clone(),
        });
        commands.entity(entity).insert(MaterialNode(material));
    }
    for entity in &flat {
        commands.entity(entity).remove::<MaterialNode<CardMaterial>>();
    }
}
