project:
  type: website
  render: ["**/*.ipynb", "reference/*.md", "!checks/"]

filters: [site.lua]

format:
  html:
    theme: [cosmo, theme.scss]
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: wrap
    grid:
      body-width: 1000px

website:
  navbar:
    background: primary
    search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents:
          - tutorials/answer_types.ipynb
          - tutorials/train.ipynb
          - tutorials/unlabelled.ipynb
          - tutorials/calibrate.ipynb
          - tutorials/fast.ipynb
          - tutorials/scale.ipynb
          - tutorials/architecture.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - reference/commands.ipynb
          - reference/files.ipynb
          - reference/model_folder.ipynb
          - reference/limits.ipynb
          - reference/built_in.ipynb
          - reference/changelog.md
          - reference/contributing.md
      - section: 1. Data
        contents:
          - 1_data/01_trec.ipynb
          - 1_data/02_datasets.ipynb
          - 1_data/03_labels.ipynb
          - 1_data/04_normalising.ipynb
          - 1_data/05_tokens.ipynb
          - 1_data/06_words.ipynb
          - 1_data/07_splits.ipynb
          - 1_data/08_blocks.ipynb
          - 1_data/09_losses.ipynb
          - 1_data/10_recipes.ipynb
          - 1_data/11_learners.ipynb
          - 1_data/12_label_sets.ipynb
      - section: 2. Four networks
        contents:
          - 2_four_networks/01_word_inputs.ipynb
          - 2_four_networks/02_fnn.ipynb
          - 2_four_networks/03_vectors.ipynb
          - 2_four_networks/04_cnn.ipynb
          - 2_four_networks/05_recurrent.ipynb
          - 2_four_networks/06_optimisers.ipynb
          - 2_four_networks/07_comparison_study.ipynb
          - 2_four_networks/08_comparison.ipynb
          - 2_four_networks/09_vietnamese.ipynb
      - section: 3. Hierarchy
        contents:
          - 3_hierarchy/01_word_lstm.ipynb
          - 3_hierarchy/02_from_scratch.ipynb
          - 3_hierarchy/03_hilstm.ipynb
          - 3_hierarchy/04_highway.ipynb
          - 3_hierarchy/05_attlstm.ipynb
          - 3_hierarchy/06_plain.ipynb
          - 3_hierarchy/07_ablation_study.ipynb
          - 3_hierarchy/08_ablation.ipynb
          - 3_hierarchy/09_fair_test.ipynb
          - 3_hierarchy/10_components.ipynb
          - 3_hierarchy/11_mixture.ipynb
          - 3_hierarchy/12_mixture_training.ipynb
          - 3_hierarchy/13_latent_study.ipynb
          - 3_hierarchy/14_latent.ipynb
      - section: 4. The encoder
        contents:
          - 4_encoder/01_encoder.ipynb
          - 4_encoder/02_language.ipynb
          - 4_encoder/03_fine_tuning.ipynb
          - 4_encoder/04_onnx_export.ipynb
          - 4_encoder/05_packaging.ipynb
          - 4_encoder/06_trials.ipynb
          - 4_encoder/07_estimator.ipynb
          - 4_encoder/08_accuracy_study.ipynb
          - 4_encoder/09_accuracy.ipynb
          - 4_encoder/10_spelling.ipynb
          - 4_encoder/11_sentences.ipynb
          - 4_encoder/12_messy_text.ipynb
          - 4_encoder/13_several_labels.ipynb
          - 4_encoder/14_retraining.ipynb
          - 4_encoder/15_adversarial.ipynb
          - 4_encoder/16_best_accuracy.ipynb
      - section: 5. The fast model
        contents:
          - 5_fast/01_overview.ipynb
          - 5_fast/02_pieces.ipynb
          - 5_fast/03_vocabulary.ipynb
          - 5_fast/04_student.ipynb
          - 5_fast/05_copies.ipynb
          - 5_fast/06_lessons.ipynb
          - 5_fast/07_distillation.ipynb
          - 5_fast/08_folding.ipynb
          - 5_fast/09_kernel.ipynb
          - 5_fast/10_fast_study.ipynb
          - 5_fast/11_fast.ipynb
          - 5_fast/12_built_in.ipynb
          - 5_fast/13_saved_teacher.ipynb
          - 5_fast/14_several_labels.ipynb
      - section: 6. Trust
        contents:
          - 6_trust/01_calibration.ipynb
          - 6_trust/02_nearness.ipynb
          - 6_trust/03_hashes.ipynb
          - 6_trust/04_scope.ipynb
          - 6_trust/05_threshold.ipynb
          - 6_trust/06_precision.ipynb
          - 6_trust/07_live.ipynb
          - 6_trust/08_traffic.ipynb
          - 6_trust/09_explanation.ipynb
          - 6_trust/10_intervals.ipynb
          - 6_trust/11_coverage.ipynb
          - 6_trust/12_metrics.ipynb
          - 6_trust/13_report.ipynb
          - 6_trust/14_trust.ipynb
          - 6_trust/15_several_labels.ipynb
          - 6_trust/16_set_measuring.ipynb
          - 6_trust/17_comparing.ipynb
      - section: 7. Labels
        contents:
          - 7_labels/01_neighbours.ipynb
          - 7_labels/02_discovery.ipynb
          - 7_labels/03_discovery_study.ipynb
          - 7_labels/04_discovery_results.ipynb
          - 7_labels/05_guessing.ipynb
          - 7_labels/06_names.ipynb
          - 7_labels/07_self_training.ipynb
          - 7_labels/08_choosing.ipynb
          - 7_labels/09_suggest.ipynb
          - 7_labels/10_labeller.ipynb
          - 7_labels/11_log_study.ipynb
          - 7_labels/12_labelling_study.ipynb
          - 7_labels/13_from_a_log.ipynb
          - 7_labels/14_audit.ipynb
          - 7_labels/15_labels_study.ipynb
      - section: 8. Results
        contents:
          - 8_results/01_findings.ipynb
          - 8_results/02_leaderboard_study.ipynb
          - 8_results/03_leaderboard.ipynb
          - 8_results/04_peers.ipynb
          - 8_results/05_speed_study.ipynb
          - 8_results/06_paper_speed.ipynb
          - 8_results/07_fast_speed.ipynb
          - 8_results/08_feature_speed.ipynb
          - 8_results/09_speed.ipynb
          - 8_results/10_several_study.ipynb
          - 8_results/11_several_labels.ipynb
          - 8_results/12_scale.ipynb
      - section: Internals
        contents:
          - internals/messages.ipynb
          - internals/files.ipynb
          - internals/cache.ipynb
          - internals/decoding.ipynb
          - internals/tables.ipynb
          - internals/formats.ipynb
          - internals/workbooks.ipynb
          - internals/rasa.ipynb
          - internals/columns.ipynb
          - internals/label_cells.ipynb
          - internals/reading.ipynb
          - internals/writing.ipynb
          - internals/arrow.ipynb
          - internals/sheets.ipynb
          - internals/pool.ipynb
          - internals/repeats.ipynb
          - internals/registry.ipynb
          - internals/tasks.ipynb
          - internals/devices.ipynb
          - internals/pretrained.ipynb
          - internals/packing.ipynb
          - internals/frozen.ipynb
          - internals/folder.ipynb
          - internals/threads.ipynb
          - internals/backend.ipynb
          - internals/onnx_backend.ipynb
          - internals/torch_backend.ipynb
          - internals/predictor.ipynb
          - internals/set_predictor.ipynb
          - internals/answering.ipynb
          - internals/set_metrics.ipynb
          - internals/set_reporting.ipynb
          - internals/pages.ipynb
          - internals/pairing.ipynb
          - internals/comparison.ipynb
          - internals/set_auditing.ipynb
          - internals/layout.ipynb
          - internals/intrinsics.ipynb
          - internals/machine_code.ipynb
          - internals/runner.ipynb
          - internals/display.ipynb
          - internals/centres.ipynb
          - internals/mail.ipynb
          - internals/label_file.ipynb
          - internals/labelling.ipynb
          - internals/changes.ipynb
          - internals/curves.ipynb
          - internals/timing.ipynb
          - internals/probes.ipynb
          - internals/commands.ipynb
          - internals/streams.ipynb
          - internals/predict_command.ipynb
          - internals/suggest_command.ipynb
          - internals/distill_command.ipynb
          - internals/cli.ipynb
          - internals/public_names.ipynb
          - internals/version.ipynb

metadata-files: [nbdev.yml]
