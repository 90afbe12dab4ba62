<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="2" name="ShapeOf_91130" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Constant_91131" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_91132" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_91133" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_91135" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="around/shape" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="around/shape">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="around/zero" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/zero" />
			</output>
		</layer>
		<layer id="9" name="Constant_91152" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="10" name="around/y_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_from" />
			</output>
		</layer>
		<layer id="11" name="around/one" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/one" />
			</output>
		</layer>
		<layer id="12" name="around/y_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_last" />
			</output>
		</layer>
		<layer id="13" name="around/shape_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/shape_d">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="around/size" type="Const" version="opset1">
			<data element_type="f64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="FP64" names="around/size" />
			</output>
		</layer>
		<layer id="15" name="around/first" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/first">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_91138" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="17" name="around/tall" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/tall">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="around/second" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/second">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_91141" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="20" name="around/wide" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/wide">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="around/longest" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/longest">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="around/ratio" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/ratio">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="around/exact" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/exact">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="around/rounded" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/rounded">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="around/whole" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/whole">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="around/scaled" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/scaled">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_91154" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="28" name="around/y_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_to" />
			</output>
		</layer>
		<layer id="29" name="around/two" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="around/two" />
			</output>
		</layer>
		<layer id="30" name="around/y_denominator" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_denominator" />
			</output>
		</layer>
		<layer id="31" name="around/y_odd" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_odd">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="around/y_product" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_product">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="around/y_numerator" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_numerator">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="around/y_quotient" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_quotient">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="around/y_quotient_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_quotient_f">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="around/y_multiple" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_multiple">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="around/y_remainder" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_remainder">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="around/y_remainder_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_remainder_f">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="around/y_denominator_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_denominator_f" />
			</output>
		</layer>
		<layer id="40" name="around/y_fraction" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_fraction">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="around/y_place" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="around/y_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="around/y_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/y_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Maximum_91187" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="around/y_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Constant_91227" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="47" name="around/row0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_91191" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="49" name="around/x_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_from" />
			</output>
		</layer>
		<layer id="50" name="around/x_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_last" />
			</output>
		</layer>
		<layer id="51" name="Constant_91193" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="52" name="around/x_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_to" />
			</output>
		</layer>
		<layer id="53" name="around/x_denominator" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_denominator" />
			</output>
		</layer>
		<layer id="54" name="around/x_odd" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_odd">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="around/x_product" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_product">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="around/x_numerator" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_numerator">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="around/x_quotient" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_quotient">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="around/x_quotient_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_quotient_f">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="around/x_multiple" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_multiple">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="around/x_remainder" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_remainder">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="around/x_remainder_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_remainder_f">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="around/x_denominator_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_denominator_f" />
			</output>
		</layer>
		<layer id="63" name="around/x_fraction" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_fraction">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="around/x_place" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="around/x_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="around/x_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/x_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Maximum_91223" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="around/x_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_91229" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="70" name="around/left0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="around/left0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="around/unit" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="32" size="4" />
			<output>
				<port id="0" precision="I32" names="around/unit" />
			</output>
		</layer>
		<layer id="73" name="around/x_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="around/unit_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/unit_f" />
			</output>
		</layer>
		<layer id="75" name="around/x_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="around/x_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="around/x_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/x_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="around/x_layout" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="40" size="16" />
			<output>
				<port id="0" precision="I64" names="around/x_layout">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="around/x_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="around/x_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="around/left0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="around/x_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Maximum_91225" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="around/x_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Constant_91231" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="86" name="around/right0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="around/right0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="around/right0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="around/across0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="around/c16" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="56" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c16" />
			</output>
		</layer>
		<layer id="91" name="around/short0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="around/y_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="around/y_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="around/y_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="around/y_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/y_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="around/y_layout" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="64" size="24" />
			<output>
				<port id="0" precision="I64" names="around/y_layout">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="around/y_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="around/y_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="around/down0" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="around/c65536" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="88" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c65536" />
			</output>
		</layer>
		<layer id="101" name="around/part0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="around/y_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Maximum_91189" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="around/y_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_91243" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="106" name="around/row1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_91245" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="108" name="around/left1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="around/left1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="around/left1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_91247" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="112" name="around/right1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="around/right1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="around/right1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="around/across1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="around/short1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="around/down1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="around/part1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="around/parts" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/parts">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="around/c2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="92" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c2" />
			</output>
		</layer>
		<layer id="121" name="around/nudged" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/nudged">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="around/c4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="96" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c4" />
			</output>
		</layer>
		<layer id="123" name="around/levels" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/levels">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="around/resized" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="around/resized">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="around/before" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="104" size="24" />
			<output>
				<port id="0" precision="I64" names="around/before">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="around/scaled_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/scaled_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="around/stride" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="128" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/stride" />
			</output>
		</layer>
		<layer id="128" name="around/cells" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="around/whole_cells" type="Ceiling" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/whole_cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="around/full" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/full">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="around/after_f" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/after_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="around/after" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/after">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="around/pads" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="around/pads">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_91273" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="135" name="Split_91274" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="around/grey" type="Const" version="opset1">
			<data element_type="u8" shape="" offset="132" size="1" />
			<output>
				<port id="0" precision="U8" names="around/grey" />
			</output>
		</layer>
		<layer id="137" name="around/padded" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="U8" />
			</input>
			<output>
				<port id="4" precision="U8" names="around/padded">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="around/fitted_pixels" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="fitted_pixels">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_91285" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="136" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/Cast/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="143" name="/Cast/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="144" name="/Cast/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="145" name="/Cast/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="146" name="/Cast/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_125130" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="176" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Convert_125131" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_125132" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="608" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="/backbone/stages.0/stages.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/backbone/stages.0/stages.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="model.backbone.stages.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="672" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.0.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_91293" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="ShapeOf_91299" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_91291" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="ShapeOf_91292" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_91294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Subtract_91295" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Broadcast_91296" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Concat_91300" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Reshape_91301" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/backbone/stages.0/stages.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.0/stages.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/backbone/stages.0/stages.0.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.0/stages.0.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="165" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="167" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="168" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_125134" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="740" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Convert_125135" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_125136" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="5348" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/backbone/stages.1/stages.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/backbone/stages.1/stages.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="model.backbone.stages.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="5476" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_91309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="ShapeOf_91315" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="ShapeOf_91307" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="ShapeOf_91308" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_91310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Subtract_91311" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Broadcast_91312" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Concat_91316" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Reshape_91317" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/backbone/stages.1/stages.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/backbone/stages.1/stages.1.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_125138" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="5608" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Convert_125139" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_125140" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="14824" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="/backbone/stages.1/stages.1.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="/backbone/stages.1/stages.1.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="model.backbone.stages.1.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="14952" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.1.conv.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_91325" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="ShapeOf_91331" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="ShapeOf_91323" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="ShapeOf_91324" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_91326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Subtract_91327" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Broadcast_91328" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Concat_91332" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Reshape_91333" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="/backbone/stages.1/stages.1.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/backbone/stages.1/stages.1.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15080" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15080" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="/backbone/stages.1/stages.1.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.1/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="215" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="216" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="217" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="218" name="/backbone/stages.1/stages.1.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_125142" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3" offset="15088" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Convert_125143" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_125144" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="33520" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/backbone/stages.2/stages.2.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="/backbone/stages.2/stages.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="model.backbone.stages.2.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="33776" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_91342" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="ShapeOf_91348" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="ShapeOf_91340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="ShapeOf_91341" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_91343" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Subtract_91344" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Broadcast_91345" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Concat_91349" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Reshape_91350" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="/backbone/stages.2/stages.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/backbone/stages.2/stages.2.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="237" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="238" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="239" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="240" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_125146" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="34036" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Convert_125147" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Constant_125148" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="70900" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/backbone/stages.2/stages.2.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/backbone/stages.2/stages.2.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="model.backbone.stages.2.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="71156" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.1.conv.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Constant_91358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="ShapeOf_91364" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="ShapeOf_91356" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="ShapeOf_91357" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_91359" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Subtract_91360" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Broadcast_91361" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Concat_91365" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Reshape_91366" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="/backbone/stages.2/stages.2.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/backbone/stages.2/stages.2.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="260" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="261" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="262" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/backbone/stages.2/stages.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="/backbone/stages.2/stages.2.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_125150" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="71420" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Convert_125151" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_125152" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="108284" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/backbone/stages.2/stages.2.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/backbone/stages.2/stages.2.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="model.backbone.stages.2.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="108540" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.2.conv.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Constant_91375" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="ShapeOf_91381" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="ShapeOf_91373" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="ShapeOf_91374" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_91376" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Subtract_91377" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Broadcast_91378" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Concat_91382" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Reshape_91383" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/backbone/stages.2/stages.2.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/backbone/stages.2/stages.2.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108796" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108796" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/backbone/stages.2/stages.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="293" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="294" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="295" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108800" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="296" name="/backbone/stages.2/stages.2.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_125154" type="Const" version="opset1">
			<data element_type="i8" shape="96, 64, 3, 3" offset="108804" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Convert_125155" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_125156" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="164100" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/backbone/stages.3/stages.3.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/backbone/stages.3/stages.3.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="model.backbone.stages.3.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="164484" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.0.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_91392" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="ShapeOf_91398" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="ShapeOf_91390" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="ShapeOf_91391" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_91393" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Subtract_91394" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Broadcast_91395" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Concat_91399" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Reshape_91400" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/backbone/stages.3/stages.3.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/backbone/stages.3/stages.3.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="318" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_125158" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="164872" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Convert_125159" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_125160" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="247816" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/backbone/stages.3/stages.3.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/backbone/stages.3/stages.3.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="model.backbone.stages.3.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="248200" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.1.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_91408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="ShapeOf_91414" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="ShapeOf_91406" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="ShapeOf_91407" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_91409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Subtract_91410" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Broadcast_91411" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Concat_91415" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Reshape_91416" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/backbone/stages.3/stages.3.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/backbone/stages.3/stages.3.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="337" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="338" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="339" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="340" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/backbone/stages.3/stages.3.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="/backbone/stages.3/stages.3.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_125162" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="248592" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Convert_125163" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_125164" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="331536" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/backbone/stages.3/stages.3.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/backbone/stages.3/stages.3.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="model.backbone.stages.3.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="331920" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.2.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_91425" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="ShapeOf_91431" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="ShapeOf_91423" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="ShapeOf_91424" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_91426" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Subtract_91427" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Broadcast_91428" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Concat_91432" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Reshape_91433" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/backbone/stages.3/stages.3.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/backbone/stages.3/stages.3.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/backbone/stages.3/stages.3.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="371" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="372" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="373" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332308" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="374" name="/backbone/stages.3/stages.3.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_125166" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="332312" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Convert_125167" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Constant_125168" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="415256" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/backbone/stages.3/stages.3.3/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="/backbone/stages.3/stages.3.3/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="model.backbone.stages.3.3.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="415640" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.3.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_91442" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="ShapeOf_91448" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="ShapeOf_91440" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="ShapeOf_91441" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_91443" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Subtract_91444" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Broadcast_91445" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Concat_91449" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Reshape_91450" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/backbone/stages.3/stages.3.3/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.3/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/backbone/stages.3/stages.3.3/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.3/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/backbone/stages.3/stages.3.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="399" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="400" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="401" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="402" name="/backbone/stages.3/stages.3.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_125170" type="Const" version="opset1">
			<data element_type="i8" shape="128, 96, 3, 3" offset="416032" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Convert_125171" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_125172" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="526624" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/backbone/stages.4/stages.4.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/backbone/stages.4/stages.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="model.backbone.stages.4.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="527136" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.0.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_91459" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="ShapeOf_91465" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="ShapeOf_91457" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="ShapeOf_91458" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_91460" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Subtract_91461" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Broadcast_91462" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Concat_91466" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Reshape_91467" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/backbone/stages.4/stages.4.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/backbone/stages.4/stages.4.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="421" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="527648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="422" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="527648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_125174" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="527652" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Convert_125175" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_125176" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="675108" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="/backbone/stages.4/stages.4.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/backbone/stages.4/stages.4.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="model.backbone.stages.4.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="675620" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.1.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_91475" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="ShapeOf_91481" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="ShapeOf_91473" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="ShapeOf_91474" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_91476" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Subtract_91477" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Broadcast_91478" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Concat_91482" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Reshape_91483" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/backbone/stages.4/stages.4.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/backbone/stages.4/stages.4.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="444" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/backbone/stages.4/stages.4.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.1/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="449" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="450" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="452" name="/backbone/stages.4/stages.4.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_125178" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="676140" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Convert_125179" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_125180" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="823596" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/backbone/stages.4/stages.4.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/backbone/stages.4/stages.4.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="model.backbone.stages.4.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="824108" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.2.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_91492" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="ShapeOf_91498" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="ShapeOf_91490" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="ShapeOf_91491" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_91493" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Subtract_91494" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Broadcast_91495" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Concat_91499" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Reshape_91500" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/backbone/stages.4/stages.4.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/backbone/stages.4/stages.4.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="471" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="472" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="474" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/backbone/stages.4/stages.4.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.2/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="477" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="478" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="479" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="480" name="/backbone/stages.4/stages.4.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_125182" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="824628" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Convert_125183" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_125184" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="972084" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/backbone/stages.4/stages.4.3/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/backbone/stages.4/stages.4.3/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="model.backbone.stages.4.3.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="972596" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.3.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_91509" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="ShapeOf_91515" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="ShapeOf_91507" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="ShapeOf_91508" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_91510" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Subtract_91511" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Broadcast_91512" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Concat_91516" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Reshape_91517" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/backbone/stages.4/stages.4.3/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.3/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/backbone/stages.4/stages.4.3/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.3/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="499" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="500" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="501" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="502" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/backbone/stages.4/stages.4.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.3/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="505" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="506" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="507" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="508" name="/backbone/stages.4/stages.4.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_125186" type="Const" version="opset1">
			<data element_type="i8" shape="96, 128, 1, 1" offset="973116" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Convert_125187" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_125188" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="985404" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="/neck/laterals.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="/neck/laterals.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="model.neck.laterals.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="985788" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.1.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_91526" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="ShapeOf_91532" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="ShapeOf_91524" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="ShapeOf_91525" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_91527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Subtract_91528" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Broadcast_91529" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Concat_91533" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Reshape_91534" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/neck/laterals.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/neck/laterals.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/neck/laterals.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="527" name="/neck/laterals.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/neck/laterals.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/neck/laterals.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/neck/laterals.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/neck/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="986176" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/neck/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/neck/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="/neck/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="535" name="/neck/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="536" name="/neck/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="537" name="/neck/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/neck/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/neck/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="540" name="/neck/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="541" name="/neck/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="542" name="/neck/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="543" name="/neck/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_125190" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="986196" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Convert_125191" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_125192" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1069140" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/neck/merges.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/neck/merges.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="model.neck.merges.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="1069524" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.1.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_91546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="ShapeOf_91552" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="ShapeOf_91544" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="ShapeOf_91545" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_91547" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Subtract_91548" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Broadcast_91549" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Concat_91553" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Reshape_91554" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/neck/merges.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/neck/merges.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/neck/merges.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="562" name="/neck/merges.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1069908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="563" name="/neck/merges.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="564" name="/neck/merges.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1069908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="565" name="/neck/merges.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_125194" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="1069912" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Convert_125195" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Constant_125196" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1076056" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="/neck/laterals.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/neck/laterals.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="model.neck.laterals.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1076312" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_91562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="ShapeOf_91568" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="ShapeOf_91560" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="ShapeOf_91561" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Constant_91563" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Subtract_91564" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Broadcast_91565" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Concat_91569" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Reshape_91570" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/neck/laterals.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/neck/laterals.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/neck/laterals.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="584" name="/neck/laterals.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="585" name="/neck/laterals.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="586" name="/neck/laterals.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="/neck/laterals.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/neck/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="986176" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/neck/Resize_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/neck/Resize_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="/neck/Resize_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="592" name="/neck/Resize_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="593" name="/neck/Resize_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="594" name="/neck/Resize_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/neck/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/neck/Add_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="597" name="/neck/Add_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="598" name="/neck/Add_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="599" name="/neck/Add_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/neck/Add_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_125198" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1076576" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Convert_125199" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_125200" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1113440" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/neck/merges.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="/neck/merges.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="model.neck.merges.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1113696" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_91582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="ShapeOf_91588" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="ShapeOf_91580" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="ShapeOf_91581" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Constant_91583" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Subtract_91584" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Broadcast_91585" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Concat_91589" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Reshape_91590" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="/neck/merges.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="/neck/merges.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="/neck/merges.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="619" name="/neck/merges.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="620" name="/neck/merges.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="621" name="/neck/merges.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="622" name="/neck/merges.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_125202" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 1, 1" offset="1113956" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Convert_125203" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_125204" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1122148" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/bbox_head/towers.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="/bbox_head/towers.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="model.bbox_head.towers.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1122660" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.0.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_91598" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="ShapeOf_91604" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="ShapeOf_91596" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="ShapeOf_91597" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Constant_91599" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Subtract_91600" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Broadcast_91601" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Concat_91605" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Reshape_91606" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/bbox_head/towers.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/bbox_head/towers.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="/bbox_head/towers.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="641" name="/bbox_head/towers.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1123172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="642" name="/bbox_head/towers.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="643" name="/bbox_head/towers.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1123172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="644" name="/bbox_head/towers.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_125206" type="Const" version="opset1">
			<data element_type="i8" shape="16, 128, 1, 1" offset="1123176" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Convert_125207" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_125208" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1125224" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/bbox_head/box_outputs.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/bbox_head/box_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="model.bbox_head.box_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1125288" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_91630" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="ShapeOf_91636" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="ShapeOf_91628" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="ShapeOf_91629" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_91631" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Subtract_91632" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Broadcast_91633" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Concat_91637" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Reshape_91638" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/bbox_head/box_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="663" name="Constant_91691" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="664" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="665" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="666" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="667" name="/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="675" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="677" name="Constant_91687" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="678" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="679" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_1_output_0" />
			</output>
		</layer>
		<layer id="680" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="681" name="/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="690" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 2" offset="1125368" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="701" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 2, 1" offset="1125368" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125384" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/Constant_22" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125400" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_22_output_0" />
			</output>
		</layer>
		<layer id="712" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_91753" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125408" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="717" name="Constant_91757" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="718" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="719" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_182">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125440" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_4_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/Constant_27" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125448" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_27_output_0" />
			</output>
		</layer>
		<layer id="733" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/Constant_32" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125452" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_32_output_0" />
			</output>
		</layer>
		<layer id="735" name="Constant_91784" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="736" name="/Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/Constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125464" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_31_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Maximum_91785" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="/Constant_33" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125472" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_33_output_0" />
			</output>
		</layer>
		<layer id="745" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/Concat_5" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_38_output_0" />
			</output>
		</layer>
		<layer id="750" name="Constant_125210" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="1125476" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Convert_125211" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_125212" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1143908" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="/bbox_head/towers.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="/bbox_head/towers.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="model.bbox_head.towers.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1144676" size="768" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.1.conv.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_91614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="ShapeOf_91620" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="ShapeOf_91612" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="ShapeOf_91613" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Constant_91615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Subtract_91616" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Broadcast_91617" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Concat_91621" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Reshape_91622" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/bbox_head/towers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="/bbox_head/towers.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/bbox_head/towers.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="768" name="/bbox_head/towers.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1145444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="769" name="/bbox_head/towers.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="770" name="/bbox_head/towers.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1145444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="771" name="/bbox_head/towers.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_125214" type="Const" version="opset1">
			<data element_type="i8" shape="4, 192, 1, 1" offset="1145448" size="768" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Convert_125215" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Constant_125216" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1146216" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="/bbox_head/box_outputs.1/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="/bbox_head/box_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="model.bbox_head.box_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1146232" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_91645" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="ShapeOf_91651" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="ShapeOf_91643" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="ShapeOf_91644" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_91646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="Subtract_91647" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Broadcast_91648" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Concat_91652" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Reshape_91653" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/bbox_head/box_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_35_output_0" />
			</output>
		</layer>
		<layer id="790" name="Constant_91799" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="791" name="/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="792" name="/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="793" name="/Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_39_output_0" />
			</output>
		</layer>
		<layer id="794" name="/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_8_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_36_output_0" />
			</output>
		</layer>
		<layer id="802" name="/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/Constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_34_output_0" />
			</output>
		</layer>
		<layer id="804" name="Constant_91795" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="805" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="806" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_5_output_0" />
			</output>
		</layer>
		<layer id="807" name="/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_37_output_0" />
			</output>
		</layer>
		<layer id="808" name="/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_47_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/Expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_7_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_46_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/Expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_49_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="/Concat_9" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="/Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125384" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_50_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="/Cast_8" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_8_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/Constant_54" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125400" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_54_output_0" />
			</output>
		</layer>
		<layer id="835" name="/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_7_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Constant_91857" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125408" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/Shape_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_9_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_51_output_0" />
			</output>
		</layer>
		<layer id="840" name="Constant_91861" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="841" name="/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="842" name="Constant_270" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_284">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/Constant_53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125440" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_7_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_8_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/Constant_59" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1146248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_59_output_0" />
			</output>
		</layer>
		<layer id="856" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/Constant_64" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125452" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_64_output_0" />
			</output>
		</layer>
		<layer id="858" name="Constant_91888" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="859" name="/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125464" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_62_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Maximum_91889" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/Exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="/Constant_65" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="128" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_65_output_0" />
			</output>
		</layer>
		<layer id="868" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="/Concat_14" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_boxes">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_125218" type="Const" version="opset1">
			<data element_type="i8" shape="40, 128, 1, 1" offset="1146252" size="5120" />
			<output>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Convert_125219" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_125220" type="Const" version="opset1">
			<data element_type="f32" shape="40, 1, 1, 1" offset="1151372" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="/bbox_head/class_outputs.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/bbox_head/class_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="model.bbox_head.class_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="40" offset="1151532" size="160" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.0.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_91660" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="ShapeOf_91666" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="ShapeOf_91658" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="ShapeOf_91659" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_91661" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Subtract_91662" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Broadcast_91663" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Concat_91667" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Reshape_91668" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="/bbox_head/class_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_91897" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125408" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/Shape_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_66_output_0" />
			</output>
		</layer>
		<layer id="893" name="Constant_91901" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="894" name="/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_6_output_0" />
			</output>
		</layer>
		<layer id="895" name="Constant_305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_332">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_67_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="/Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1151696" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_12_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_12_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_125222" type="Const" version="opset1">
			<data element_type="i8" shape="10, 192, 1, 1" offset="1151704" size="1920" />
			<output>
				<port id="0" precision="I8">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Convert_125223" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Constant_125224" type="Const" version="opset1">
			<data element_type="f32" shape="10, 1, 1, 1" offset="1153624" size="40" />
			<output>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/bbox_head/class_outputs.1/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="/bbox_head/class_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="model.bbox_head.class_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="10" offset="1153664" size="40" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.1.bias">
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Constant_91675" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="ShapeOf_91681" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="ShapeOf_91673" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="ShapeOf_91674" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Constant_91676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Subtract_91677" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Broadcast_91678" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Concat_91682" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Reshape_91683" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/bbox_head/class_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_91911" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125408" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_11_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_69_output_0" />
			</output>
		</layer>
		<layer id="923" name="Constant_91915" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="924" name="/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_7_output_0" />
			</output>
		</layer>
		<layer id="925" name="Constant_317" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_346">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="/Constant_70" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_70_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="/Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1151696" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_13_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_13_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/Cast_10" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_10_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="/Sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/Concat_15" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_scores">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_91927" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1153704" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="around/by_class" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/by_class">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="around/eligible" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/eligible">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_91933" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1153728" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="938" name="Constant_91934" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="939" name="Constant_91935" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="940" name="around/picks" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="around/picks">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="around/picked" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/picked">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="around/found" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/found">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="around/max_det" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1153728" size="8" />
			<output>
				<port id="0" precision="I64" names="around/max_det">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="around/wanted" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/wanted">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Constant_91940" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="Squeeze_91941" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="947" name="around/top_scores" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/top_scores">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" names="around/order">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_92007" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="949" name="around/top" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Constant_92009" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="951" name="around/top_labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top_labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="around/candidates" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/candidates">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_92011" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="954" name="around/rows" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_92014" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="956" name="around/kept" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="around/column" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/column">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_92033" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="959" name="around/kept_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_start">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/kept_end">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="around/class_scores" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/class_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="around/highest" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/highest">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="around/vote_score" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153744" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_score" />
			</output>
		</layer>
		<layer id="963" name="around/passes" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/passes">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="NonZero_92022" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Constant_92021" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="966" name="Squeeze_92023" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Constant_92020" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="968" name="around/voters" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voters">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Constant_92035" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="970" name="around/voter_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_start">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/voter_end">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="around/shared_end" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_end">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="around/shared_start" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_start">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="around/shared_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_signed">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="around/shared_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shared_sides">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_92055" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="976" name="around/shared_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_width">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Constant_92057" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="978" name="around/shared_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_height">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="around/shared_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_area">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="around/kept_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_signed">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="around/kept_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/kept_sides">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_92041" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="983" name="around/kept_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_width">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Constant_92043" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="985" name="around/kept_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_height">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="around/kept_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_area">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="around/voter_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_signed">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="around/voter_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/voter_sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Constant_92048" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="990" name="around/voter_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_width">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_92050" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="992" name="around/voter_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_height">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="around/voter_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_area">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="around/both" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/both">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="around/union" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/union">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="around/vote_iou" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125400" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_iou" />
			</output>
		</layer>
		<layer id="997" name="around/needed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/needed">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="around/overlaps" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/overlaps">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="NonZero_92027" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Constant_92026" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1001" name="Squeeze_92028" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Constant_92025" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1003" name="around/voter_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Constant_92030" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1005" name="around/pair_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/pair_scores">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="around/confident" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/confident">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="around/votes" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/votes">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="around/zero_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/zero_f" />
			</output>
		</layer>
		<layer id="1009" name="around/weights" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/weights">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="around/others" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/others">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="around/own_vote" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153748" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/own_vote" />
			</output>
		</layer>
		<layer id="1012" name="around/own" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/own">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="around/summed" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/summed">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="around/cast" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cast">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="around/total" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/total">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="around/fitted" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/fitted">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="around/shape_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shape_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="around/factors" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/factors">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="around/xyxy" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1153752" size="32" />
			<output>
				<port id="0" precision="I64" names="around/xyxy">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Constant_92079" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1021" name="around/scale" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/scale">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="around/source" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/source">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="around/positive" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/positive">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Constant_92081" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1025" name="around/limits" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/limits">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="around/clipped" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/clipped">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="around/far" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1153784" size="16" />
			<output>
				<port id="0" precision="I64" names="around/far">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Constant_92090" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1029" name="around/ends" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/ends">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="around/near" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125368" size="16" />
			<output>
				<port id="0" precision="I64" names="around/near">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Constant_92087" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1032" name="around/starts" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/starts">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="around/sides" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="around/shorter" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shorter">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="around/inside" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/inside">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Constant_92119" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1037" name="Constant_92101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Constant_92102" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Constant_92100" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1040" name="around/padded_scores" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="around/padded_scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="around/row_count" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/row_count">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="around/zeros" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/zeros">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Constant_92097" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1153800" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="Constant_92098" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1153816" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="Constant_92096" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1046" name="around/padded_boxes" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="around/padded_boxes">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="around/box_batch" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/box_batch">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="around/score_batch" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/score_batch">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="around/row_limit" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/row_limit">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Constant_92109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Squeeze_92110" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="1052" name="Constant_92111" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1053" name="Constant_92112" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1054" name="around/distinct" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="around/distinct">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_92115" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1056" name="around/distinct_rows" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/distinct_rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Constant_92117" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1058" name="around/distinct_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/distinct_scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="Constant_92123" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1060" name="around/scattered" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="around/scattered">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="Constant_92125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="ShapeOf_92126" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="Broadcast_92127" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Constant_92131" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="around/surviving_scores" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="around/surviving_scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="around/is_distinct" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/is_distinct">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="around/keep" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/keep">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="NonZero_92147" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="Constant_92146" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1070" name="Squeeze_92148" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_92145" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1072" name="labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="NonZero_92142" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Constant_92141" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1075" name="Squeeze_92143" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Constant_92140" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1077" name="scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="NonZero_92137" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Constant_92136" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1080" name="Squeeze_92138" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="Constant_92135" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1082" name="boxes" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1084" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="1085" name="labels/sink_port_0" type="Result" version="opset1" output_names="labels">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="47" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="667" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="3" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="4" />
		<edge from-layer="7" from-port="5" to-layer="10" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="49" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="13" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="1017" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="103" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="2" />
		<edge from-layer="10" from-port="3" to-layer="12" to-port="0" />
		<edge from-layer="10" from-port="3" to-layer="32" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="54" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="31" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="992" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="23" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="21" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="1049" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="2" />
		<edge from-layer="20" from-port="3" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="28" from-port="3" to-layer="30" to-port="0" />
		<edge from-layer="28" from-port="3" to-layer="33" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="1056" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="31" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="34" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="31" from-port="3" to-layer="32" to-port="0" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="34" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="0" />
		<edge from-layer="35" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="92" to-port="1" />
		<edge from-layer="43" from-port="1" to-layer="44" to-port="1" />
		<edge from-layer="43" from-port="1" to-layer="102" to-port="0" />
		<edge from-layer="44" from-port="2" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="47" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="47" from-port="3" to-layer="70" to-port="0" />
		<edge from-layer="47" from-port="3" to-layer="86" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="2" />
		<edge from-layer="49" from-port="3" to-layer="50" to-port="0" />
		<edge from-layer="49" from-port="3" to-layer="55" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="2" />
		<edge from-layer="52" from-port="3" to-layer="56" to-port="1" />
		<edge from-layer="52" from-port="3" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="57" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="59" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="54" from-port="3" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="56" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="59" from-port="2" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="73" to-port="1" />
		<edge from-layer="66" from-port="1" to-layer="67" to-port="1" />
		<edge from-layer="66" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="2" />
		<edge from-layer="70" from-port="3" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="81" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="73" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="76" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="77" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="88" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="110" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="86" from-port="3" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="117" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="106" from-port="3" to-layer="108" to-port="0" />
		<edge from-layer="106" from-port="3" to-layer="112" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="2" />
		<edge from-layer="108" from-port="3" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="2" />
		<edge from-layer="112" from-port="3" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="114" to-port="0" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="131" to-port="1" />
		<edge from-layer="126" from-port="1" to-layer="1018" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="3" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="3" to-layer="137" to-port="2" />
		<edge from-layer="135" from-port="2" to-layer="137" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="3" />
		<edge from-layer="137" from-port="4" to-layer="138" to-port="0" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="146" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="146" to-port="3" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="4" />
		<edge from-layer="146" from-port="5" to-layer="151" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="148" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="151" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="159" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="154" from-port="1" to-layer="160" to-port="1" />
		<edge from-layer="155" from-port="1" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="158" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="2" />
		<edge from-layer="160" from-port="3" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="168" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="165" from-port="0" to-layer="168" to-port="2" />
		<edge from-layer="166" from-port="0" to-layer="168" to-port="3" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="4" />
		<edge from-layer="168" from-port="5" to-layer="173" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="182" to-port="1" />
		<edge from-layer="177" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="1" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="2" />
		<edge from-layer="182" from-port="3" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="185" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="190" to-port="2" />
		<edge from-layer="188" from-port="0" to-layer="190" to-port="3" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="4" />
		<edge from-layer="190" from-port="5" to-layer="195" to-port="0" />
		<edge from-layer="190" from-port="5" to-layer="213" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="192" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="195" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="203" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="204" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="204" to-port="1" />
		<edge from-layer="199" from-port="1" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="2" />
		<edge from-layer="204" from-port="3" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="212" to-port="2" />
		<edge from-layer="210" from-port="0" to-layer="212" to-port="3" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="4" />
		<edge from-layer="212" from-port="5" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="218" to-port="2" />
		<edge from-layer="216" from-port="0" to-layer="218" to-port="3" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="4" />
		<edge from-layer="218" from-port="5" to-layer="223" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="223" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="232" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="232" to-port="1" />
		<edge from-layer="227" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="2" />
		<edge from-layer="232" from-port="3" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="237" from-port="0" to-layer="240" to-port="2" />
		<edge from-layer="238" from-port="0" to-layer="240" to-port="3" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="4" />
		<edge from-layer="240" from-port="5" to-layer="263" to-port="0" />
		<edge from-layer="240" from-port="5" to-layer="245" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="245" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="254" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="254" to-port="1" />
		<edge from-layer="249" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="262" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="262" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="262" to-port="3" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="4" />
		<edge from-layer="262" from-port="5" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="265" from-port="0" to-layer="268" to-port="2" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="3" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="4" />
		<edge from-layer="268" from-port="5" to-layer="291" to-port="0" />
		<edge from-layer="268" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="273" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="282" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="282" to-port="1" />
		<edge from-layer="277" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="2" />
		<edge from-layer="282" from-port="3" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="287" from-port="0" to-layer="290" to-port="2" />
		<edge from-layer="288" from-port="0" to-layer="290" to-port="3" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="4" />
		<edge from-layer="290" from-port="5" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="293" from-port="0" to-layer="296" to-port="2" />
		<edge from-layer="294" from-port="0" to-layer="296" to-port="3" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="4" />
		<edge from-layer="296" from-port="5" to-layer="595" to-port="0" />
		<edge from-layer="296" from-port="5" to-layer="301" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="301" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="311" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="304" from-port="1" to-layer="310" to-port="1" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="2" />
		<edge from-layer="310" from-port="3" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="315" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="316" from-port="0" to-layer="318" to-port="3" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="4" />
		<edge from-layer="318" from-port="5" to-layer="341" to-port="0" />
		<edge from-layer="318" from-port="5" to-layer="323" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="323" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="332" to-port="1" />
		<edge from-layer="327" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="1" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="2" />
		<edge from-layer="332" from-port="3" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="4" />
		<edge from-layer="340" from-port="5" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="369" to-port="0" />
		<edge from-layer="346" from-port="5" to-layer="351" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="351" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="360" to-port="0" />
		<edge from-layer="354" from-port="1" to-layer="360" to-port="1" />
		<edge from-layer="355" from-port="1" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="2" />
		<edge from-layer="360" from-port="3" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="368" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="365" from-port="0" to-layer="368" to-port="2" />
		<edge from-layer="366" from-port="0" to-layer="368" to-port="3" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="4" />
		<edge from-layer="368" from-port="5" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="371" from-port="0" to-layer="374" to-port="2" />
		<edge from-layer="372" from-port="0" to-layer="374" to-port="3" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="4" />
		<edge from-layer="374" from-port="5" to-layer="397" to-port="0" />
		<edge from-layer="374" from-port="5" to-layer="379" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="388" to-port="1" />
		<edge from-layer="383" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="384" from-port="1" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="2" />
		<edge from-layer="388" from-port="3" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="393" from-port="0" to-layer="396" to-port="2" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="3" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="4" />
		<edge from-layer="396" from-port="5" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="402" to-port="2" />
		<edge from-layer="400" from-port="0" to-layer="402" to-port="3" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="4" />
		<edge from-layer="402" from-port="5" to-layer="538" to-port="0" />
		<edge from-layer="402" from-port="5" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="407" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="416" to-port="1" />
		<edge from-layer="411" from-port="1" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="416" to-port="2" />
		<edge from-layer="416" from-port="3" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="424" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="424" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="424" to-port="3" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="4" />
		<edge from-layer="424" from-port="5" to-layer="429" to-port="0" />
		<edge from-layer="424" from-port="5" to-layer="447" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="429" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="437" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="432" from-port="1" to-layer="438" to-port="1" />
		<edge from-layer="433" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="438" to-port="2" />
		<edge from-layer="438" from-port="3" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="449" from-port="0" to-layer="452" to-port="2" />
		<edge from-layer="450" from-port="0" to-layer="452" to-port="3" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="4" />
		<edge from-layer="452" from-port="5" to-layer="457" to-port="0" />
		<edge from-layer="452" from-port="5" to-layer="475" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="460" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="467" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="465" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="466" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="466" to-port="1" />
		<edge from-layer="461" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="466" to-port="2" />
		<edge from-layer="466" from-port="3" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="471" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="4" />
		<edge from-layer="474" from-port="5" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="477" from-port="0" to-layer="480" to-port="2" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="3" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="4" />
		<edge from-layer="480" from-port="5" to-layer="503" to-port="0" />
		<edge from-layer="480" from-port="5" to-layer="485" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="488" from-port="1" to-layer="494" to-port="1" />
		<edge from-layer="489" from-port="1" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="2" />
		<edge from-layer="494" from-port="3" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="502" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="500" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="4" />
		<edge from-layer="502" from-port="5" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="505" from-port="0" to-layer="508" to-port="2" />
		<edge from-layer="506" from-port="0" to-layer="508" to-port="3" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="4" />
		<edge from-layer="508" from-port="5" to-layer="513" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="513" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="523" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="522" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="522" to-port="1" />
		<edge from-layer="517" from-port="1" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="2" />
		<edge from-layer="522" from-port="3" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="530" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="527" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="3" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="4" />
		<edge from-layer="530" from-port="5" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="537" to-port="2" />
		<edge from-layer="535" from-port="0" to-layer="537" to-port="3" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="4" />
		<edge from-layer="537" from-port="5" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="540" from-port="0" to-layer="543" to-port="2" />
		<edge from-layer="541" from-port="0" to-layer="543" to-port="3" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="4" />
		<edge from-layer="543" from-port="5" to-layer="548" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="551" from-port="1" to-layer="557" to-port="1" />
		<edge from-layer="552" from-port="1" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="555" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="2" />
		<edge from-layer="557" from-port="3" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="560" from-port="1" to-layer="565" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="562" from-port="0" to-layer="565" to-port="2" />
		<edge from-layer="563" from-port="0" to-layer="565" to-port="3" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="4" />
		<edge from-layer="565" from-port="5" to-layer="570" to-port="0" />
		<edge from-layer="565" from-port="5" to-layer="754" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="570" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="573" from-port="1" to-layer="579" to-port="1" />
		<edge from-layer="574" from-port="1" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="1" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="2" />
		<edge from-layer="579" from-port="3" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="587" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="585" from-port="0" to-layer="587" to-port="3" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="4" />
		<edge from-layer="587" from-port="5" to-layer="589" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="591" from-port="0" to-layer="594" to-port="2" />
		<edge from-layer="592" from-port="0" to-layer="594" to-port="3" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="4" />
		<edge from-layer="594" from-port="5" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="597" from-port="0" to-layer="600" to-port="2" />
		<edge from-layer="598" from-port="0" to-layer="600" to-port="3" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="4" />
		<edge from-layer="600" from-port="5" to-layer="605" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="0" />
		<edge from-layer="602" from-port="1" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="614" to-port="0" />
		<edge from-layer="608" from-port="1" to-layer="614" to-port="1" />
		<edge from-layer="609" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="612" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="2" />
		<edge from-layer="614" from-port="3" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="617" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="619" from-port="0" to-layer="622" to-port="2" />
		<edge from-layer="620" from-port="0" to-layer="622" to-port="3" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="4" />
		<edge from-layer="622" from-port="5" to-layer="627" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="1" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="635" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="636" to-port="0" />
		<edge from-layer="630" from-port="1" to-layer="636" to-port="1" />
		<edge from-layer="631" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="2" />
		<edge from-layer="636" from-port="3" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="639" from-port="1" to-layer="644" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="641" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="642" from-port="0" to-layer="644" to-port="3" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="4" />
		<edge from-layer="644" from-port="5" to-layer="877" to-port="0" />
		<edge from-layer="644" from-port="5" to-layer="649" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="657" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="658" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="658" to-port="1" />
		<edge from-layer="653" from-port="1" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="664" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="2" />
		<edge from-layer="664" from-port="3" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="1" to-layer="667" to-port="1" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="2" />
		<edge from-layer="667" from-port="3" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="669" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="672" to-port="3" />
		<edge from-layer="670" from-port="0" to-layer="672" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="672" to-port="1" />
		<edge from-layer="671" from-port="1" to-layer="687" to-port="1" />
		<edge from-layer="672" from-port="4" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="681" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="676" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="2" />
		<edge from-layer="678" from-port="3" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="681" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="2" />
		<edge from-layer="681" from-port="3" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="687" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="697" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="687" to-port="2" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="3" />
		<edge from-layer="687" from-port="4" to-layer="703" to-port="1" />
		<edge from-layer="687" from-port="4" to-layer="699" to-port="1" />
		<edge from-layer="687" from-port="4" to-layer="688" to-port="1" />
		<edge from-layer="687" from-port="4" to-layer="692" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="2" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="3" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="4" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="710" from-port="1" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="718" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="2" />
		<edge from-layer="718" from-port="3" to-layer="720" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="2" />
		<edge from-layer="723" from-port="3" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="730" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="740" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="727" from-port="0" to-layer="730" to-port="2" />
		<edge from-layer="728" from-port="0" to-layer="730" to-port="3" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="4" />
		<edge from-layer="730" from-port="5" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="733" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="736" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="737" from-port="0" to-layer="740" to-port="2" />
		<edge from-layer="738" from-port="0" to-layer="740" to-port="3" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="4" />
		<edge from-layer="740" from-port="5" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="1" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="747" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="794" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="754" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="764" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="763" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="762" to-port="0" />
		<edge from-layer="757" from-port="1" to-layer="763" to-port="1" />
		<edge from-layer="758" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="759" from-port="1" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="2" />
		<edge from-layer="763" from-port="3" to-layer="764" to-port="1" />
		<edge from-layer="764" from-port="2" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="768" from-port="0" to-layer="771" to-port="2" />
		<edge from-layer="769" from-port="0" to-layer="771" to-port="3" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="4" />
		<edge from-layer="771" from-port="5" to-layer="776" to-port="0" />
		<edge from-layer="771" from-port="5" to-layer="907" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="776" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="785" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="785" to-port="1" />
		<edge from-layer="780" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="781" from-port="1" to-layer="783" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="2" />
		<edge from-layer="785" from-port="3" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="788" from-port="1" to-layer="791" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="2" />
		<edge from-layer="791" from-port="3" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="794" to-port="1" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="2" />
		<edge from-layer="794" from-port="3" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="2" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="3" />
		<edge from-layer="798" from-port="1" to-layer="814" to-port="1" />
		<edge from-layer="798" from-port="1" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="4" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="808" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="805" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="805" to-port="1" />
		<edge from-layer="804" from-port="0" to-layer="805" to-port="2" />
		<edge from-layer="805" from-port="3" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="808" to-port="1" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="2" />
		<edge from-layer="808" from-port="3" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="814" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="822" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="814" to-port="2" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="3" />
		<edge from-layer="814" from-port="4" to-layer="815" to-port="1" />
		<edge from-layer="814" from-port="4" to-layer="826" to-port="1" />
		<edge from-layer="814" from-port="4" to-layer="817" to-port="1" />
		<edge from-layer="814" from-port="4" to-layer="824" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="2" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="3" />
		<edge from-layer="822" from-port="4" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="835" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="838" from-port="1" to-layer="841" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="2" />
		<edge from-layer="841" from-port="3" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="2" />
		<edge from-layer="846" from-port="3" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="853" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="863" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="850" from-port="0" to-layer="853" to-port="2" />
		<edge from-layer="851" from-port="0" to-layer="853" to-port="3" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="4" />
		<edge from-layer="853" from-port="5" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="864" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="860" from-port="0" to-layer="863" to-port="2" />
		<edge from-layer="861" from-port="0" to-layer="863" to-port="3" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="4" />
		<edge from-layer="863" from-port="5" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="866" from-port="1" to-layer="868" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="870" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="877" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="887" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="886" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="885" to-port="0" />
		<edge from-layer="880" from-port="1" to-layer="886" to-port="1" />
		<edge from-layer="881" from-port="1" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="1" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="886" to-port="2" />
		<edge from-layer="886" from-port="3" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="888" from-port="2" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="891" from-port="1" to-layer="894" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="894" to-port="1" />
		<edge from-layer="893" from-port="0" to-layer="894" to-port="2" />
		<edge from-layer="894" from-port="3" to-layer="896" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="899" to-port="1" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="2" />
		<edge from-layer="899" from-port="3" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="901" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="1" to-layer="933" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="907" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="915" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="916" to-port="1" />
		<edge from-layer="911" from-port="1" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="2" />
		<edge from-layer="916" from-port="3" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="918" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="921" from-port="1" to-layer="924" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="924" to-port="1" />
		<edge from-layer="923" from-port="0" to-layer="924" to-port="2" />
		<edge from-layer="924" from-port="3" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="2" />
		<edge from-layer="929" from-port="3" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="1" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="1" to-layer="933" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="936" from-port="1" to-layer="940" to-port="1" />
		<edge from-layer="936" from-port="1" to-layer="960" to-port="0" />
		<edge from-layer="936" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="940" to-port="2" />
		<edge from-layer="938" from-port="0" to-layer="940" to-port="3" />
		<edge from-layer="939" from-port="0" to-layer="940" to-port="4" />
		<edge from-layer="940" from-port="5" to-layer="941" to-port="1" />
		<edge from-layer="940" from-port="5" to-layer="949" to-port="0" />
		<edge from-layer="941" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="941" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="942" from-port="1" to-layer="944" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="1049" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="944" from-port="2" to-layer="1065" to-port="2" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="947" from-port="3" to-layer="949" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="2" />
		<edge from-layer="949" from-port="3" to-layer="954" to-port="0" />
		<edge from-layer="949" from-port="3" to-layer="951" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="2" />
		<edge from-layer="951" from-port="3" to-layer="1005" to-port="1" />
		<edge from-layer="951" from-port="3" to-layer="1072" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="2" />
		<edge from-layer="954" from-port="3" to-layer="956" to-port="1" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="2" />
		<edge from-layer="956" from-port="3" to-layer="1012" to-port="0" />
		<edge from-layer="956" from-port="3" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="3" to-layer="971" to-port="0" />
		<edge from-layer="959" from-port="2" to-layer="980" to-port="1" />
		<edge from-layer="959" from-port="3" to-layer="980" to-port="0" />
		<edge from-layer="959" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="961" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="962" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="963" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="964" from-port="1" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="967" from-port="0" to-layer="968" to-port="2" />
		<edge from-layer="968" from-port="3" to-layer="1010" to-port="1" />
		<edge from-layer="968" from-port="3" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="987" to-port="1" />
		<edge from-layer="970" from-port="3" to-layer="971" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="972" to-port="1" />
		<edge from-layer="970" from-port="3" to-layer="987" to-port="0" />
		<edge from-layer="971" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="978" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="976" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="2" />
		<edge from-layer="976" from-port="3" to-layer="979" to-port="0" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="2" />
		<edge from-layer="978" from-port="3" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="995" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="981" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="2" />
		<edge from-layer="983" from-port="3" to-layer="986" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="985" from-port="3" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="0" />
		<edge from-layer="988" from-port="1" to-layer="992" to-port="0" />
		<edge from-layer="988" from-port="1" to-layer="990" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="990" to-port="2" />
		<edge from-layer="990" from-port="3" to-layer="993" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="2" />
		<edge from-layer="992" from-port="3" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="995" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="999" from-port="1" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="2" />
		<edge from-layer="1003" from-port="3" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="2" />
		<edge from-layer="1005" from-port="3" to-layer="1009" to-port="1" />
		<edge from-layer="1005" from-port="3" to-layer="1006" to-port="0" />
		<edge from-layer="1006" from-port="2" to-layer="1007" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1066" to-port="1" />
		<edge from-layer="1008" from-port="0" to-layer="1035" to-port="1" />
		<edge from-layer="1008" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1008" from-port="0" to-layer="1009" to-port="2" />
		<edge from-layer="1009" from-port="3" to-layer="1014" to-port="0" />
		<edge from-layer="1009" from-port="3" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1013" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="1" />
		<edge from-layer="1011" from-port="0" to-layer="1015" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1017" from-port="1" to-layer="1025" to-port="0" />
		<edge from-layer="1017" from-port="1" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1019" from-port="0" to-layer="1021" to-port="1" />
		<edge from-layer="1020" from-port="0" to-layer="1021" to-port="2" />
		<edge from-layer="1021" from-port="3" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1023" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="2" />
		<edge from-layer="1025" from-port="3" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1027" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="1028" from-port="0" to-layer="1029" to-port="2" />
		<edge from-layer="1029" from-port="3" to-layer="1033" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1030" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1031" from-port="0" to-layer="1032" to-port="2" />
		<edge from-layer="1032" from-port="3" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1035" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1042" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1040" to-port="1" />
		<edge from-layer="1038" from-port="0" to-layer="1040" to-port="2" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="3" />
		<edge from-layer="1040" from-port="4" to-layer="1048" to-port="0" />
		<edge from-layer="1040" from-port="4" to-layer="1041" to-port="0" />
		<edge from-layer="1040" from-port="4" to-layer="1058" to-port="0" />
		<edge from-layer="1041" from-port="1" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1060" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1044" from-port="0" to-layer="1046" to-port="2" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="3" />
		<edge from-layer="1046" from-port="4" to-layer="1047" to-port="0" />
		<edge from-layer="1047" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1048" from-port="2" to-layer="1054" to-port="1" />
		<edge from-layer="1049" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1050" from-port="0" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1054" to-port="2" />
		<edge from-layer="1052" from-port="0" to-layer="1054" to-port="3" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="4" />
		<edge from-layer="1054" from-port="5" to-layer="1056" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1056" to-port="2" />
		<edge from-layer="1056" from-port="3" to-layer="1058" to-port="1" />
		<edge from-layer="1056" from-port="3" to-layer="1060" to-port="1" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="2" />
		<edge from-layer="1058" from-port="3" to-layer="1060" to-port="2" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="3" />
		<edge from-layer="1060" from-port="4" to-layer="1065" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1063" to-port="0" />
		<edge from-layer="1062" from-port="1" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1065" to-port="3" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="4" />
		<edge from-layer="1065" from-port="5" to-layer="1066" to-port="0" />
		<edge from-layer="1066" from-port="2" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1067" from-port="2" to-layer="1078" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1070" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1072" to-port="1" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="2" />
		<edge from-layer="1072" from-port="3" to-layer="1085" to-port="0" />
		<edge from-layer="1073" from-port="1" to-layer="1075" to-port="0" />
		<edge from-layer="1074" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1077" to-port="1" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="2" />
		<edge from-layer="1077" from-port="3" to-layer="1084" to-port="0" />
		<edge from-layer="1078" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1082" to-port="1" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="2" />
		<edge from-layer="1082" from-port="3" to-layer="1083" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<classes value="[&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;]" />
			<mmdet_uav value="{&quot;version&quot;: 2, &quot;classes&quot;: [&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;], &quot;input_size&quot;: 704, &quot;pad_value&quot;: 114, &quot;rule&quot;: {&quot;conf&quot;: 0.01, &quot;iou&quot;: 0.45, &quot;max_det&quot;: 500, &quot;nms_pre&quot;: 30000, &quot;multi_label&quot;: true, &quot;vote_iou&quot;: 0.5}, &quot;max_graph_size&quot;: 8192, &quot;cost&quot;: {&quot;params&quot;: 1141910, &quot;params_fused&quot;: 1140102, &quot;gflops&quot;: 5.351165952, &quot;gflops_attention&quot;: 0.0}, &quot;int8&quot;: true, &quot;trained_on&quot;: &quot;4a111c335690c1e37c1a6f38ad4cf6f8&quot;, &quot;confidence_threshold&quot;: 0.28, &quot;object_size&quot;: null, &quot;tile_size&quot;: null}" />
		</framework>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['image', '/Constant_4', 'ShapeOf_91130', 'Constant_91131', 'Constant_91132', 'Constant_91133', 'Constant_91135', 'around/shape', 'around/zero', 'Constant_91152', 'around/y_from', 'around/one', 'around/y_last', 'around/shape_d', 'around/size', 'around/first', 'Constant_91138', 'around/tall', 'around/second', 'Constant_91141', 'around/wide', 'around/longest', 'around/ratio', 'around/exact', 'around/rounded', 'around/whole', 'around/scaled', 'Constant_91154', 'around/y_to', 'around/two', 'around/y_denominator', 'around/y_odd', 'around/y_product', 'around/y_numerator', 'around/y_quotient', 'around/y_quotient_f', 'around/y_multiple', 'around/y_remainder', 'around/y_remainder_f', 'around/y_denominator_f', 'around/y_fraction', 'around/y_place', 'around/y_floor', 'around/y_low', 'Maximum_91187', 'around/y_i0', 'Constant_91227', 'around/row0', 'Constant_91191', 'around/x_from', 'around/x_last', 'Constant_91193', 'around/x_to', 'around/x_denominator', 'around/x_odd', 'around/x_product', 'around/x_numerator', 'around/x_quotient', 'around/x_quotient_f', 'around/x_multiple', 'around/x_remainder', 'around/x_remainder_f', 'around/x_denominator_f', 'around/x_fraction', 'around/x_place', 'around/x_floor', 'around/x_low', 'Maximum_91223', 'around/x_i0', 'Constant_91229', 'around/left0', 'around/left0_i', 'around/unit', 'around/x_share', 'around/unit_f', 'around/x_fixed', 'around/x_round', 'around/x_flat', 'around/x_layout', 'around/x_w1', 'around/x_w0', 'around/left0_w', 'around/x_high', 'Maximum_91225', 'around/x_i1', 'Constant_91231', 'around/right0', 'around/right0_i', 'around/right0_w', 'around/across0', 'around/c16', 'around/short0', 'around/y_share', 'around/y_fixed', 'around/y_round', 'around/y_flat', 'around/y_layout', 'around/y_w1', 'around/y_w0', 'around/down0', 'around/c65536', 'around/part0', 'around/y_high', 'Maximum_91189', 'around/y_i1', 'Constant_91243', 'around/row1', 'Constant_91245', 'around/left1', 'around/left1_i', 'around/left1_w', 'Constant_91247', 'around/right1', 'around/right1_i', 'around/right1_w', 'around/across1', 'around/short1', 'around/down1', 'around/part1', 'around/parts', 'around/c2', 'around/nudged', 'around/c4', 'around/levels', 'around/resized', 'around/before', 'around/scaled_f', 'around/stride', 'around/cells', 'around/whole_cells', 'around/full', 'around/after_f', 'around/after', 'around/pads', 'Constant_91273', 'Split_91274', 'around/grey', 'around/padded', 'around/fitted_pixels', 'model.bbox_head.box_outputs.0.bias', 'Constant_91630', 'ShapeOf_91636', 'ShapeOf_91628', 'ShapeOf_91629', 'Constant_91631', 'Subtract_91632', 'Broadcast_91633', 'Concat_91637', 'Reshape_91638', '/bbox_head/box_outputs.0/Conv', '/Shape_1', '/Constant_1', 'Constant_91691', '/Gather_1', '/Cast_2', '/Constant_5', '/Range_1', '/Constant_7', '/Reshape_1', '/Constant_11', '/Shape_3', '/Concat_2', '/Reshape_3', '/Constant_2', '/Shape', '/Constant', 'Constant_91687', '/Gather', '/Cast_1', '/Constant_3', '/Range', '/Constant_6', '/Reshape', '/Shape_2', '/Constant_8', '/Constant_9', '/Concat', '/Expand_1', '/Constant_14', '/Mul', '/Constant_13', '/Expand_3', '/Add', '/Constant_16', '/Unsqueeze', '/Constant_10', '/Concat_1', '/Reshape_2', '/Expand', '/Constant_15', '/Mul_1', '/Constant_12', '/Expand_2', '/Add_1', '/Constant_17', '/Unsqueeze_1', '/Concat_3', '/Constant_18', '/Reshape_4', '/Cast_4', '/Constant_22', '/Add_2', 'Constant_91753', '/Transpose_1', '/Shape_4', '/Constant_19', 'Constant_91757', '/Gather_2', 'Constant_191', '/Unsqueeze_2', '/Constant_20', '/Constant_21', '/Concat_4', '/Reshape_5', '/Cast_3', '/Constant_24', '/Constant_25', '/Constant_26', '/Constant_23', '/Slice', '/Add_3', '/Constant_27', '/Mul_2', '/Constant_32', 'Constant_91784', '/Constant_29', '/Constant_30', '/Constant_31', '/Constant_28', '/Slice_1', 'Maximum_91785', '/Clip', '/Exp', '/Constant_33', '/Mul_3', '/Sub', '/Add_4', '/Concat_5', '/Constant_38', 'model.bbox_head.box_outputs.1.bias', 'Constant_91645', 'ShapeOf_91651', 'ShapeOf_91643', 'ShapeOf_91644', 'Constant_91646', 'Subtract_91647', 'Broadcast_91648', 'Concat_91652', 'Reshape_91653', '/bbox_head/box_outputs.1/Conv', '/Shape_6', '/Constant_35', 'Constant_91799', '/Gather_4', '/Cast_6', '/Constant_39', '/Range_3', '/Constant_41', '/Reshape_7', '/Constant_45', '/Shape_8', '/Concat_8', '/Reshape_9', '/Constant_36', '/Shape_5', '/Constant_34', 'Constant_91795', '/Gather_3', '/Cast_5', '/Constant_37', '/Range_2', '/Constant_40', '/Reshape_6', '/Shape_7', '/Constant_42', '/Constant_43', '/Concat_6', '/Expand_5', '/Constant_47', '/Expand_7', '/Add_5', '/Constant_48', '/Unsqueeze_3', '/Constant_44', '/Concat_7', '/Reshape_8', '/Expand_4', '/Constant_46', '/Expand_6', '/Add_6', '/Constant_49', '/Unsqueeze_4', '/Concat_9', '/Constant_50', '/Reshape_10', '/Cast_8', '/Constant_54', '/Add_7', 'Constant_91857', '/Transpose_2', '/Shape_9', '/Constant_51', 'Constant_91861', '/Gather_5', 'Constant_270', '/Unsqueeze_5', '/Constant_52', '/Constant_53', '/Concat_10', '/Reshape_11', '/Cast_7', '/Constant_56', '/Constant_57', '/Constant_58', '/Constant_55', '/Slice_2', '/Add_8', '/Constant_59', '/Mul_4', '/Constant_64', 'Constant_91888', '/Constant_61', '/Constant_62', '/Constant_63', '/Constant_60', '/Slice_3', 'Maximum_91889', '/Clip_1', '/Exp_1', '/Constant_65', '/Mul_5', '/Sub_1', '/Add_9', '/Concat_11', '/Concat_14', 'model.bbox_head.class_outputs.0.bias', 'Constant_91660', 'ShapeOf_91666', 'ShapeOf_91658', 'ShapeOf_91659', 'Constant_91661', 'Subtract_91662', 'Broadcast_91663', 'Concat_91667', 'Reshape_91668', '/bbox_head/class_outputs.0/Conv', 'Constant_91897', '/Transpose_3', '/Shape_10', '/Constant_66', 'Constant_91901', '/Gather_6', 'Constant_305', '/Unsqueeze_6', '/Constant_67', '/Constant_68', '/Concat_12', '/Reshape_12', '/Cast_9', '/Sigmoid', 'model.bbox_head.class_outputs.1.bias', 'Constant_91675', 'ShapeOf_91681', 'ShapeOf_91673', 'ShapeOf_91674', 'Constant_91676', 'Subtract_91677', 'Broadcast_91678', 'Concat_91682', 'Reshape_91683', '/bbox_head/class_outputs.1/Conv', 'Constant_91911', '/Transpose_4', '/Shape_11', '/Constant_69', 'Constant_91915', '/Gather_7', 'Constant_317', '/Unsqueeze_7', '/Constant_70', '/Constant_71', '/Concat_13', '/Reshape_13', '/Cast_10', '/Sigmoid_1', '/Concat_15', 'Constant_91927', 'around/by_class', 'around/eligible', 'Constant_91933', 'Constant_91934', 'Constant_91935', 'around/picks', 'around/picked', 'around/found', 'around/max_det', 'around/wanted', 'Constant_91940', 'Squeeze_91941', 'around/top_scores', 'Constant_92007', 'around/top', 'Constant_92009', 'around/top_labels', 'around/candidates', 'Constant_92011', 'around/rows', 'Constant_92014', 'around/kept', 'around/column', 'Constant_92033', 'around/kept_start', 'around/class_scores', 'around/highest', 'around/vote_score', 'around/passes', 'NonZero_92022', 'Constant_92021', 'Squeeze_92023', 'Constant_92020', 'around/voters', 'Constant_92035', 'around/voter_start', 'around/shared_end', 'around/shared_start', 'around/shared_signed', 'around/shared_sides', 'Constant_92055', 'around/shared_width', 'Constant_92057', 'around/shared_height', 'around/shared_area', 'around/kept_signed', 'around/kept_sides', 'Constant_92041', 'around/kept_width', 'Constant_92043', 'around/kept_height', 'around/kept_area', 'around/voter_signed', 'around/voter_sides', 'Constant_92048', 'around/voter_width', 'Constant_92050', 'around/voter_height', 'around/voter_area', 'around/both', 'around/union', 'around/vote_iou', 'around/needed', 'around/overlaps', 'NonZero_92027', 'Constant_92026', 'Squeeze_92028', 'Constant_92025', 'around/voter_scores', 'Constant_92030', 'around/pair_scores', 'around/confident', 'around/votes', 'around/zero_f', 'around/weights', 'around/others', 'around/own_vote', 'around/own', 'around/summed', 'around/cast', 'around/total', 'around/fitted', 'around/shape_f', 'around/factors', 'around/xyxy', 'Constant_92079', 'around/scale', 'around/source', 'around/positive', 'Constant_92081', 'around/limits', 'around/clipped', 'around/far', 'Constant_92090', 'around/ends', 'around/near', 'Constant_92087', 'around/starts', 'around/sides', 'around/shorter', 'around/inside', 'Constant_92119', 'Constant_92101', 'Constant_92102', 'Constant_92100', 'around/padded_scores', 'around/row_count', 'around/zeros', 'Constant_92097', 'Constant_92098', 'Constant_92096', 'around/padded_boxes', 'around/box_batch', 'around/score_batch', 'around/row_limit', 'Constant_92109', 'Squeeze_92110', 'Constant_92111', 'Constant_92112', 'around/distinct', 'Constant_92115', 'around/distinct_rows', 'Constant_92117', 'around/distinct_scores', 'Constant_92123', 'around/scattered', 'Constant_92125', 'ShapeOf_92126', 'Broadcast_92127', 'Constant_92131', 'around/surviving_scores', 'around/is_distinct', 'around/keep', 'NonZero_92147', 'Constant_92146', 'Squeeze_92148', 'Constant_92145', 'labels', 'labels/sink_port_0', 'NonZero_92142', 'Constant_92141', 'Squeeze_92143', 'Constant_92140', 'scores', 'scores/sink_port_0', 'NonZero_92137', 'Constant_92136', 'Squeeze_92138', 'Constant_92135', 'boxes', 'boxes/sink_port_0']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="64" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
