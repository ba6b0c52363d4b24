# Where the header's names do not follow from ours.
s/TYPE_DEVICE_PROPERTIES,/TYPE_DEVICE_PROPERTIES_1_2,/
s/(float_atomic|pci)_properties_t/\1_ext_properties_t/
s/(FLOAT_ATOMIC|PCI)_PROPERTIES,/\1_EXT_PROPERTIES,/
s/(pci_address|pci_speed)_t/\1_ext_t/
s/limits_desc_t/limits_exp_desc_t/
s/LIMITS_DESC,/LIMITS_EXP_DESC,/
s/sysmem_desc_t/sysmem_ext_desc_t/
s/SYSMEM_DESC,/SYSMEM_EXT_DESC,/
/^FIELD/ {
    s/, structure\)/, stype)/
    s/, kind\)/, type)/
    s/, (next|inputModule|buildFlags|constants|kernelName|systemMemory)\)/, p\u\1)/
    s/Eu(s?)([A-Z)])/EU\1\2/
}
